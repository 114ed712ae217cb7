extends MenuScreen
## Past Matches: wins and losses by opponent, and every kept match, to continue or review.

const STANDING := preload("res://scenes/match/standing.tscn")
const ROW := preload("res://scenes/history/match_row.tscn")
const NEVER_MET := {"won": 0, "lost": 0}


func _ready() -> void:
	var finished: Dictionary = Menus.finished_matches()
	for rival: Dictionary in Menus.entries("personality"):
		var results: Dictionary = finished.opponents.get(rival.id, NEVER_MET)
		var standing: Standing = STANDING.instantiate()
		standing.size_flags_horizontal = SIZE_EXPAND_FILL
		%Opponents.add_child(standing)
		standing.show_player(
			rival.character, tr(rival.name), tr("Won {won}, lost {lost}").format(results)
		)
	for kept: Dictionary in Menus.unfinished_matches() + finished.matches:
		var row: MatchRow = ROW.instantiate()
		%Matches.add_child(row)
		row.show_match(kept)
	%Empty.visible = %Matches.get_child_count() == 1
