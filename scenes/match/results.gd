extends Modal
## Victory or defeat, everyone's standing, and what to do next.

const REVIEW := "res://scenes/review/review.tscn"
const STANDING := preload("res://scenes/match/standing.tscn")
## Portraits are this large when there are no more than three.
const ROOMY_PORTRAIT := Vector2(220, 220)

var _screen: MatchScreen


## Takes the "screen" whose match is over, and its "outcome".
func enter(args: Dictionary) -> void:
	_screen = args.screen
	var winners: Array = args.outcome.winners
	var won := _screen.seat in winners
	var watched := _screen.seat < 0
	var verdict := "Game Over" if watched else "Victory!" if won else "Defeat"
	title = "A Draw" if winners.is_empty() else verdict
	%Summary.text = _screen.summary(args.outcome)
	%Leave.text = _screen.occasion.exit_text
	%Review.visible = _screen.intro.game != "side_match" and not watched
	for seat: int in _screen.ranking(winners):
		_add_standing(seat, winners)
	if won or (watched and winners):
		%Floor.propagate_call(&"burst")


func _add_standing(seat: int, winners: Array) -> void:
	var players: Array = _screen.intro.players
	var standing: Standing = STANDING.instantiate()
	%Standings.add_child(standing)
	standing.show_player(players[seat].character, _screen.name_of(seat), _screen.standing_of(seat))
	if players.size() <= 3:
		standing.portrait.custom_minimum_size = ROOMY_PORTRAIT
	if winners:
		standing.show_result(seat in winners)


func _on_again_pressed() -> void:
	MatchDirector.rematch()


func _on_review_pressed() -> void:
	Stage.open(REVIEW, {"match": ""})


func _on_leave_pressed() -> void:
	_screen.occasion.leave()
