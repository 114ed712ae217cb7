extends Modal
## Every play since the deal or the Reset Card, newest first, under the count of every rank.
## A match on this machine stands still beneath it.

const ROW := preload("res://scenes/duel/history/history_row.tscn")

var _screen: MatchScreen


## Takes the duel's "screen".
func enter(args: Dictionary) -> void:
	_screen = args.screen
	accessibility_name = tr("History")
	get_tree().paused = _screen.intro.local
	MatchDirector.view_settled.connect(_refresh.unbind(1))
	_refresh()


func _refresh() -> void:
	var view := _screen.view
	var plays: Array = view.get("history", [])
	%Counts.visible = Prefs.tracker and not view.is_empty()
	if view:
		%Ranks.show_ranks(view.ranks, view.claim if view.claim else 0)
	%Nothing.visible = plays.is_empty()
	# Rows that stay are kept, so that the focus and the scroll do not jump in an online duel.
	while %Rows.get_child_count() > plays.size():
		%Rows.get_child(0).free()
	while %Rows.get_child_count() < plays.size():
		%Rows.add_child(ROW.instantiate())
		%Rows.move_child(%Rows.get_child(-1), 0)
	for place: int in plays.size():
		var row: HistoryRow = %Rows.get_child(-1 - place)
		row.show_play(plays[place], view.plays - plays.size() + place + 1, _screen)


func _on_closed() -> void:
	get_tree().paused = false
