extends "res://tests/engine/probes/ui_driver.gd"
## Taps Skip through real matches at several rates, and counts what that decided.

const FPS := 60
const TAPPING_SECONDS := 2.5
## Taps a second, by what is tapped.
const RATES := {"space": [1.2, 3.0, 10.0], "enter": [2.0, 6.0], "pad": [1.5, 3.0, 15.0]}

var _screen: MatchScreen
var _answers: int = 0
var _starts: int = 0


func _ready() -> void:
	MatchDirector.decision_closed.connect(func() -> void: _answers += 1)
	MatchDirector.match_started.connect(func(_intro: Dictionary) -> void: _starts += 1)
	facts.tapped = {}
	await _tap_through_duel()
	await _confirm_in_roulette()
	MatchDirector.continue_saved("bluff")
	_screen = await Stage.arrived
	await _tap_at_decision("space", 3.0)
	report()


## Every decision is reached by tapping, and so are the results.
func _tap_through_duel() -> void:
	MatchDirector.continue_saved("duel")
	_screen = await Stage.arrived
	for with: String in RATES:
		for rate: float in RATES[with]:
			await _tap_at_decision(with, rate)
			_screen.answer([_screen.decision.options[0]])
	while modals().is_empty():
		_screen.answer(_screen.decision.get("options", []).slice(-1))
		await _tap("space", 10.0)
	var before := _starts
	for _tap_number: int in 8:
		await _tap("space", 3.0)
	facts.results = {"open": modals().size(), "restarts": _starts - before}


func _confirm_in_roulette() -> void:
	facts.confirms = {}
	for way: String in ["too_soon", "held", "rested", "moved", "other_key", "clicks"]:
		MatchDirector.continue_saved(way)
		_screen = await Stage.arrived
		var before := _answers
		if way == "clicks":
			await _click_where_skip_was()
		else:
			await hold_key(KEY_SPACE, true)
			await frames(2 * FPS if way == "held" else 1)
			await hold_key(KEY_SPACE, false)
			await frames(FPS + 2 if way == "rested" else 45)
			if way == "moved":
				await key(KEY_LEFT)
			await key(KEY_ENTER if way == "other_key" else KEY_SPACE)
		facts.confirms[way] = _answers - before


## The answer is moved under the pointer, as a button of any next screen might be.
func _click_where_skip_was() -> void:
	var skip: Control = _screen.get_node(^"%Skip")
	var spot := skip.get_global_rect().get_center()
	await click(skip)
	await frames(20)
	var button: Control = get_viewport().gui_get_focus_owner()
	for _click: int in 5:
		button.global_position = spot - button.size / 2.0
		await click(button)
		await frames(20)


func _tap_at_decision(with: String, rate: float) -> void:
	var before := _answers
	var taps := 0
	while _screen.decision.is_empty():
		await _tap(with, rate)
		taps += 1
	var seen := {"taps": taps, "kind": _screen.decision.kind}
	for _tap_number: int in ceili(TAPPING_SECONDS * rate):
		await _tap(with, rate)
	seen.answers = _answers - before
	facts.tapped["%s %s %s" % [_screen.intro.game, with, rate]] = seen


func _tap(with: String, rate: float) -> void:
	if with == "pad":
		await pad(JOY_BUTTON_A)
	else:
		await key(KEY_SPACE if with == "space" else KEY_ENTER)
	await frames(roundi(FPS / rate) - 4)
