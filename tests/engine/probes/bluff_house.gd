extends "res://tests/engine/probes/ui_driver.gd"
## Plays Bluff under its house rules: as a guest against the clock, as a watcher, and from set-up.

var _screen: BluffScreen
var _guest := Node.new()
var _heard: Array[Dictionary] = []


func _ready() -> void:
	MatchDirector.beat_released.connect(_on_beat_released)
	_guest.set_script(load("res://tests/engine/probes/bluff_guest.py"))
	add_child(_guest)
	await _name_a_rank()
	await _run_out_of_time()
	await _pass_a_turn()
	await _watch()
	await _set_up()
	await _play_twice()
	report()


func _name_a_rank() -> void:
	await _join({"ranks": "near", "starter": 2, "quickest_call": true}, {})
	await _asked("play")
	await _pick_two_cards()
	await _put_down()
	facts.offered = _screen.get_node(^"%Picker").get_node(^"%Ranks").get_child_count()
	await pad(JOY_BUTTON_B)
	await frames(20)
	facts.taken_back = [_hand().cards().size(), _screen.get_node(^"%Picker").visible]
	await _pick_two_cards()
	facts.picked = _hand().selected()
	await _put_down()
	await pad(JOY_BUTTON_DPAD_RIGHT, 3)
	facts.named = get_viewport().gui_get_focus_owner().text
	await pad(JOY_BUTTON_A)
	facts.near_play = await _event("cards_played")
	await _asked("challenge")
	await pad(JOY_BUTTON_Y)
	facts.call = await _event("claim_called")


func _run_out_of_time() -> void:
	await _join({"ranks": "near", "starter": 2}, {"turn_seconds": 2.0})
	await _asked("play")
	await _pick_two_cards()
	facts.chosen = _hand().selected()
	facts.timed_out = (await _event("cards_played")).cards
	facts.told = [notices()]
	await _asked("play")
	await _event("cards_played")
	facts.told.append(notices())


func _pass_a_turn() -> void:
	await _join({"ranks": "hold", "starter": 1}, {"level": "hard"})
	await _asked("play")
	while _screen.decision.least > 0:
		_screen.answer(_screen.decision.default)
		await _asked("play")
	await pad(JOY_BUTTON_X)
	facts.passed = (await _event("turn_passed")).seat
	await key(KEY_H)
	facts.log = [modals()[0].get_node(^"%Rows").get_child_count(), _screen.view.log.size()]
	await key(KEY_H)


func _watch() -> void:
	var rules := {"seats": 6, "ranks": "hold", "play_on": true, "show_lies": true}
	rules["max_plays"] = 12
	await _join(rules, {"seat": -1, "level": "hard", "speed": 100.0})
	var results := await _results()
	facts.watched = {
		"title": results.title,
		"places": _screen.get_node(^"%Seats").places().size(),
		"own": _screen.get_node(^"%Seats").own.is_visible_in_tree(),
		"hand": _hand().cards().size(),
		"awards": results.get_node(^"%Awards").get_child_count(),
		"pages": results.get_node(^"%Pages").choices[0],
		"ending": _screen.view.ending,
	}


func _set_up() -> void:
	MatchDirector.leave()
	Stage.go("res://scenes/bluff/bluff_setup.tscn")
	var setup: Node = await Stage.arrived
	await frames(20)
	setup.get_node(^"%Options").row("ranks").step(-1)
	await click(setup.get_node(^"%Rivals").get_child(0).get_node(^"%Swap"))
	await click(setup.get_node(^"%HouseRules"))
	await frames(20)
	var options: OptionList = modals()[0].get_node(^"%Options")
	facts.first_rank_offered = options.row("first_rank").visible
	options.row("quickest_call").step(1)
	await key(KEY_ESCAPE)
	await click(setup.get_node(^"Layout/Footer/Play"))
	_screen = await Stage.arrived
	facts.table = _screen.intro


func _play_twice() -> void:
	MatchDirector.continue_saved("rigged")
	_screen = await Stage.arrived
	await _asked("name_rank")
	facts.resumed = [_screen.get_node(^"%Cards").laid_out, _screen.get_node(^"%Picker").visible]
	await _results()
	MatchDirector.rematch()
	_screen = await Stage.arrived
	facts.points = (await _results()).find_children("Points", "Label", true, false).size()
	facts.score = _screen.occasion.score()


func _join(rules: Dictionary, options: Dictionary) -> void:
	_guest.join(rules, options)
	_screen = await Stage.arrived


func _hand() -> Hand:
	return _screen.get_node(^"%Cards").hand


func _pick_two_cards() -> void:
	for _card: int in 2:
		await pad(JOY_BUTTON_DPAD_RIGHT, 2)
		await pad(JOY_BUTTON_A)


func _put_down() -> void:
	await pad(JOY_BUTTON_DPAD_UP)
	await pad(JOY_BUTTON_A)
	await frames(20)


## Waits for a decision of [param kind] and for its guard, letting any other go by default.
func _asked(kind: String) -> void:
	while _screen.decision.get("kind") != kind:
		_screen.answer(_screen.decision.get("default", []))
		await frames(1)
	_heard.clear()
	await frames(20)


## The first event of [param type] since the latest decision was asked for.
func _event(type: String) -> Dictionary:
	var is_it := func(event: Dictionary) -> bool: return event.type == type
	while not _heard.any(is_it):
		await frames(1)
	return _heard.filter(is_it)[0]


func _results() -> Modal:
	while _screen.occasion.results == null:
		_screen.answer(_screen.decision.get("default", []))
		MatchDirector.skip()
		await frames(1)
	await frames()
	return _screen.occasion.results


func _on_beat_released(event: Dictionary, _seconds: float) -> void:
	_heard.append(event)
