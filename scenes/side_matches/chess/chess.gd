extends SideMatchScene
## Chess: both Kings look for the same mate in one, and then the board shows it.

const NO_MOVE: String = "none"
## Shares of the answer: when the mate is played, and how long it takes.
const MATE_AT: float = 0.36
const MATE: float = 0.24

@onready var _board: ChessBoard = %Board
@onready var _give_up: GuardedButton = %GiveUp


func _settle(view: Dictionary) -> void:
	_board.lay(view.board)
	if view.mate != null:
		_board.mate(view.mate, timeline, 0.0)
		timeline.finish()


func _offer() -> void:
	banner.announce(tr("Pick a white piece, then its square."))
	both_act(&"think")
	_give_up.arm()
	_board.offer(decision.options.filter(func(move: String) -> bool: return move != NO_MOVE))


func _withdraw() -> void:
	_give_up.hide()
	_board.offer([])


func _pause_before(beat_or_view: Dictionary) -> Dictionary:
	if beat_or_view.type not in ["puzzle_set", "chess_view"] or beat_or_view.get("mate") != null:
		return {}
	return {"button": tr("Ready"), "banner": tr("The clock starts when you are ready.")}


func _show_puzzle_set(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("White mates in one!"), seconds)
	_board.lay(event.board)
	_board.drop_men(timeline, seconds * 0.7)
	timeline.sound(seconds * 0.2, &"piece_move")
	for seat: int in 2:
		contestant(seat).note = ""


func _show_puzzle_answered(event: Dictionary, seconds: float) -> void:
	var mate: String = event.mate
	var parts := {"man": _board.mover(mate), "from": mate.left(2), "to": mate.substr(2, 2)}
	var solution := tr("Checkmate: {man} {from} to {to}!").format(parts)
	banner.announce(_verdict(event), seconds)
	show_turn(NOBODY)
	both_act(&"brace")
	spectators.gasp_at(contestant(1 - viewer))
	timeline.sound(0.0, &"chime" if event.solved[viewer] else &"buzzer")
	for seat: int in 2:
		contestant(seat).note = _try_in_words(event, seat)
		if event.moves[seat] not in [NO_MOVE, mate]:
			_board.cross_out(event.moves[seat])
	_board.mate(mate, timeline, seconds * MATE, seconds * MATE_AT)
	timeline.cue(seconds * MATE_AT, banner.announce.bind(solution))
	timeline.cue(seconds * (MATE_AT + MATE / 2.0), react_to_round.bind(event.winner))


func _verdict(event: Dictionary) -> String:
	if event.winner == null:
		return tr("A dead heat!") if event.solved[viewer] else tr("Nobody found the mate.")
	if event.solved[1 - event.winner]:
		return words_for(event.winner, tr("You found it first!"), tr("{name} found it first!"))
	return words_for(event.winner, tr("Only you found it!"), tr("Only {name} found it!"))


func _try_in_words(event: Dictionary, seat: int) -> String:
	var move: String = event.moves[seat]
	if event.solved[seat]:
		return tr("Mate in %.1f s") % (event.millis[seat] / 1000.0)
	if move == event.mate:
		return tr("Too late")
	if move == NO_MOVE:
		return tr("No move")
	return tr("{from} to {to}: no mate").format({"from": move.left(2), "to": move.substr(2, 2)})


func _on_board_moved(move: String) -> void:
	answer([move])


func _on_give_up_pressed() -> void:
	answer([NO_MOVE])
