extends SideMatchScene
## Russian Roulette: two Kings take turns in front of a six-barrelled soot machine.

## The share of a pull that passes before it is known to be a click or a bang.
const SUSPENSE: float = 0.42

var _chambers: int = SootMachine.CHAMBERS
var _pulls: int = 0

@onready var _machine: SootMachine = %Machine


func _settle(view: Dictionary) -> void:
	_chambers = view.chambers
	_pulls = view.pulls
	_machine.show_pulls(_pulls, view.fired)
	for seat: int in 2:
		contestant(seat).king.set_sooty(view.fired and seat == view.turn)
	if view.fired:
		_machine.aim(-contestant(view.turn).facing, timeline, 0.0)
	else:
		_take_turn(view.turn, 0.0)
	timeline.finish()


func _waiting_words() -> String:
	return tr("{name} pulls: 1 chance in {left}").format({"left": _chambers - _pulls})


func _show_roulette_spun(event: Dictionary, seconds: float) -> void:
	_chambers = event.chambers
	_pulls = 0
	banner.announce(tr("One chamber is full of soot..."), seconds)
	_machine.spin(timeline, seconds)


func _show_roulette_aimed(event: Dictionary, seconds: float) -> void:
	_take_turn(event.seat, seconds)
	timeline.sound(0.0, &"roulette_cock")


func _show_roulette_pulled(event: Dictionary, seconds: float) -> void:
	var wait := seconds * SUSPENSE
	_pulls = event.pulls
	contestant(event.seat).king.act(&"brace")
	spectators.gasp_at(contestant(event.seat))
	_machine.strain(timeline, wait)
	timeline.cue(wait, _show_result.bind(event.seat, event.fired, seconds - wait))
	_machine.discharge(_pulls, event.fired, timeline, seconds - wait, wait)


func _take_turn(seat: int, seconds: float) -> void:
	var mine := tr("Your pull: 1 chance in {left}").format({"left": _chambers - _pulls})
	banner.announce(words_for(seat, mine, _waiting_words()), seconds)
	show_turn(seat)
	_machine.aim(-contestant(seat).facing, timeline, seconds)
	contestant(seat).ponder()


func _show_result(seat: int, fired: bool, seconds: float) -> void:
	var king := contestant(seat).king
	if fired:
		king.set_sooty(true)
		king.act(&"hurt")
		contestant(1 - seat).king.act(&"gloat")
		spectators.jeer_at(contestant(seat))
		shout.burst(tr("BANG!"), Palette.RED, seconds * 0.7)
		banner.announce(words_for(seat, tr("You get the soot!"), tr("{name} gets the soot!")))
	else:
		king.act(&"believe")
		banner.announce(words_for(seat, tr("Click. You are safe!"), tr("Click. {name} is safe!")))
