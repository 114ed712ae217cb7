extends SideMatchScene
## Dice Roll: the viewer's cup comes up at once, and his rival's only at the end.

## The share of a roll spent shaking, and of the showdown spent waiting for the cup to rise.
const SHAKE: float = 0.7
const SUSPENSE: float = 0.35

@onready var _cups: Array[DiceCup] = [%LeftCup, %RightCup]
@onready var _referee: Referee = %Referee


func _settle(view: Dictionary) -> void:
	for seat: int in 2:
		var dice: Variant = view.dice if seat == viewer else view.rival_dice
		if dice == null:
			_cups[side_of(seat)].shut(timeline)
		else:
			_cups[side_of(seat)].lift(dice, timeline, 0.0)
		_note_dice(seat, dice)
	timeline.finish()


func _offer() -> void:
	banner.announce(tr("Keep your dice, or roll both again?"))
	both_act(&"think")
	super()


func _start_again() -> void:
	for seat: int in 2:
		_cups[seat].shut(timeline)
		contestant(seat).note = ""


func _show_dice_rolled(event: Dictionary, seconds: float) -> void:
	var cup := _cups[side_of(event.seat)]
	var mine := tr("You roll again!") if event.again else tr("You roll...")
	var theirs := tr("{name} rolls again!") if event.again else tr("{name} rolls...")
	banner.announce(words_for(event.seat, mine, theirs), seconds)
	show_turn(event.seat)
	contestant(event.seat).king.act(&"claim")
	_referee.strike(Referee.Pose.GASP if event.again else Referee.Pose.WATCH)
	_note_dice(event.seat, null)
	cup.shake(timeline, seconds * SHAKE)
	if event.dice != null:
		cup.lift(event.dice, timeline, seconds * (1.0 - SHAKE), seconds * SHAKE)
		timeline.cue(seconds * SHAKE, _note_dice.bind(event.seat, event.dice))


func _show_dice_kept(event: Dictionary, seconds: float) -> void:
	banner.announce(words_for(event.seat, tr("You keep yours."), tr("{name} keeps.")), seconds)
	show_turn(event.seat)
	contestant(event.seat).king.act(&"believe")
	timeline.sound(0.0, &"believe")


func _show_dice_shown(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("Cups up!"), seconds)
	show_turn(NOBODY)
	both_act(&"brace")
	_referee.strike(Referee.Pose.GASP)
	spectators.gasp_at(contestant(1 - viewer))
	timeline.sound(0.0, &"suspense")
	_cups[1].lift(event.dice[1 - viewer], timeline, seconds * 0.15, seconds * SUSPENSE)
	if not has_seat:
		_cups[0].lift(event.dice[viewer], timeline, seconds * 0.15, seconds * SUSPENSE)
	timeline.sound(seconds * SUSPENSE, &"whoosh")
	timeline.cue(seconds * (SUSPENSE + 0.1), _compare.bind(event))


func _compare(event: Dictionary) -> void:
	var sums := {"mine": event.sums[viewer], "theirs": event.sums[1 - viewer]}
	var words := tr("Your {mine} against {theirs}!") if has_seat else tr("{mine} against {theirs}!")
	banner.announce(words.format(sums))
	for seat: int in 2:
		_note_dice(seat, event.dice[seat])
	react_to_round(event.winner)
	if event.winner == null:
		_referee.strike(Referee.Pose.SHRUG)
	else:
		_referee.award(side_of(event.winner))


func _note_dice(seat: int, dice: Variant) -> void:
	var known: bool = dice != null
	contestant(seat).note = (
		"%d + %d = %d" % [dice[0], dice[1], dice[0] + dice[1]] if known else "? + ?"
	)
