extends Modal
## Every claim, call and pile so far, newest first. Once the game is over it marks the lies that
## got through, at a table that shows them. A match on this machine stands still beneath it.

const ROW := preload("res://scenes/bluff/log_row.tscn")
const SCROLL_PIXELS := 96

var _screen: MatchScreen
var _was_paused: bool = false


## Takes the "screen" of the match.
func enter(args: Dictionary) -> void:
	_screen = args.screen
	_was_paused = get_tree().paused
	get_tree().paused = _screen.intro.local
	MatchDirector.view_settled.connect(_refresh)
	_refresh(_screen.view)


func _refresh(view: Dictionary) -> void:
	var lies := {}
	if view.ending and view.ending.lies:
		for lie: Dictionary in view.ending.lies:
			lies[lie.play] = lie
	%Nothing.visible = view.log.is_empty()
	# Only the latest row can have changed, unless there are lies to mark.
	var first: int = 0 if lies else maxi(0, %Rows.get_child_count() - 1)
	for number: int in range(first, view.log.size()):
		if number == %Rows.get_child_count():
			%Rows.add_child(ROW.instantiate())
			%Rows.move_child(%Rows.get_child(-1), 0)
		var row: LogRow = %Rows.get_child(-1 - number)
		row.show_play(number + 1, view.log[number], lies.get(number, {}), _screen)


## Close is the only button, so up and down are free to scroll.
func _on_close_input(event: InputEvent) -> void:
	for action: StringName in [&"ui_up", &"ui_down"]:
		if event.is_action_pressed(action, true):
			accept_event()
			%Scroll.scroll_vertical += SCROLL_PIXELS * (-1 if action == &"ui_up" else 1)


func _on_closed() -> void:
	get_tree().paused = _was_paused
