extends SideMatchScene
## Reaction Test: the referee naps in a barrel, and the first to bonk him when he wakes scores.

const FACE_BUTTONS: Array[JoyButton] = [JOY_BUTTON_A, JOY_BUTTON_B, JOY_BUTTON_X, JOY_BUTTON_Y]
const JAB_SECONDS: float = 0.3
## The share of the result that a mallet's swing takes.
const SWING: float = 0.35
const UPRIGHT := Vector2(0.9, 0.9)
const FLATTENED := Vector2(1.05, 0.72)

var _wait: int = 0

@onready var _mallets: Array[Mallet] = [%LeftMallet, %RightMallet]
@onready var _times: Array[Label] = [%LeftTime, %RightTime]
@onready var _stopwatch: ReactionStopwatch = %Stopwatch
@onready var _referee: Referee = %Referee
@onready var _button: Button = %Strike


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	var pad := event as InputEventJoypadButton
	var is_click := click and click.button_index == MOUSE_BUTTON_LEFT
	var is_pad := pad and pad.button_index in FACE_BUTTONS
	var is_strike := is_click or is_pad or event.is_action(&"ui_accept")
	if decision and is_strike and event.is_pressed() and not event.is_echo():
		get_viewport().set_input_as_handled()
		_strike()


## Shows no clock, since its ticks would help to time the signal.
func wait_for(seats: Array, _limit: float) -> void:
	super(seats, 0.0)


func _settle(view: Dictionary) -> void:
	_wait = view.wait
	show_figures(tr("Wins: %d"), view.score)


func _offer() -> void:
	countdown.stop()
	_shut_barrel()
	_button.show()
	_button.grab_focus()
	_stopwatch.start(_wait, decision.limit)


func _withdraw() -> void:
	_stopwatch.stop()
	_button.hide()


func _pause_before(beat_or_view: Dictionary) -> Dictionary:
	var is_first_round: bool = beat_or_view.type == "signal_set" and beat_or_view["round"] == 1
	if not is_first_round and beat_or_view.type != "reaction_test_view":
		return {}
	_shut_barrel()
	return {"button": tr("Ready"), "banner": tr("Bonk him when he wakes. Ready?")}


func _start_again() -> void:
	show_figures(tr("Wins: %d"), [0, 0])


func _show_signal_set(event: Dictionary, seconds: float) -> void:
	_shut_barrel()
	banner.announce(tr("Round %d: bonk him when he wakes!") % event.round, seconds)
	show_turn(NOBODY)
	both_act(&"think")
	timeline.sound(0.0, &"goblin_snore")
	for side: int in 2:
		_times[side].text = ""
		_mallets[side].swing(&"rest", timeline, 0.0)


func _show_reactions_timed(event: Dictionary, seconds: float) -> void:
	var blow := seconds * SWING * Mallet.LANDS
	_open_barrel()
	(%Signal as Node2D).hide()
	show_turn(NOBODY)
	for seat: int in 2:
		var time: Variant = event.times[seat]
		_times[side_of(seat)].text = _time_in_words(time)
		if time != null and time < 0:
			_mallets[side_of(seat)].swing(&"backfire", timeline, seconds * SWING)
			timeline.cue(blow, contestant(seat).king.act.bind(&"hurt"))
			timeline.sound(blow, &"buzzer")
		elif time != null and event.winner == seat:
			_mallets[side_of(seat)].swing(&"bonk", timeline, seconds * SWING)
			timeline.cue(blow, _flatten_referee)
			(%Pow as Pow).flash(timeline, &"punch", seconds * 0.2, blow)
	timeline.cue(blow, _judge.bind(event))


func _judge(event: Dictionary) -> void:
	show_figures(tr("Wins: %d"), event.score)
	react_to_round(event.winner)
	if event.winner == null:
		_referee.strike(Referee.Pose.SHRUG)
		banner.announce(tr("Nobody takes the round."))
		return
	var loser: int = 1 - event.winner
	if event.times[loser] != null and event.times[loser] < 0:
		banner.announce(words_for(loser, tr("You struck too soon!"), tr("{name} struck too soon!")))
	else:
		banner.announce(words_for(event.winner, tr("You were quicker!"), tr("{name} was quicker!")))


func _time_in_words(time: Variant) -> String:
	if time == null:
		return tr("No strike")
	return tr("Too soon!") if time < 0 else tr("%d ms") % time


func _strike() -> void:
	if _stopwatch.is_listening():
		answer(["strike"], _stopwatch.millis())
		_mallets[0].swing(&"jab", timeline, JAB_SECONDS)
		Sound.play(&"whoosh")


func _shut_barrel() -> void:
	banner.announce(tr("Wait for it..."))
	(%Signal as Node2D).hide()
	(%Lid as Node2D).show()
	_referee.hide()


func _open_barrel() -> void:
	(%Lid as Node2D).hide()
	_referee.scale = UPRIGHT
	_referee.strike(Referee.Pose.GASP)
	_referee.show()


func _flatten_referee() -> void:
	_referee.scale = FLATTENED
	_referee.strike(Referee.Pose.DAZED)


func _on_stopwatch_signalled() -> void:
	_open_barrel()
	(%Signal as Node2D).show()
	banner.announce(tr("Strike!"), 0.0)
	Sound.play(&"bell")


func _on_stopwatch_ran_out() -> void:
	answer(["miss"], roundi(decision.limit * 1000.0))
