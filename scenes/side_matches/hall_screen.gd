extends MatchScreen
## A side match played by itself. Its booth fills the window, so no table is laid.


func _lay_table() -> void:
	_on_booth_covered(true)


func _side_match_in(now: Dictionary) -> Variant:
	return now


func _show_match_ended(event: Dictionary, seconds: float) -> void:
	sound_result(event.winners, seconds)
