extends Node
## Plays Russian Roulette in the booth, as seat 1, at several paces.

const INTRO: Dictionary = {
	"seat": 1,
	"players":
	[
		{"name": "Ann {left}", "character": "greg", "bot": null},
		{"name": "Me", "character": "player", "bot": null}
	]
}
const ABOUT: Dictionary = {"name": "roulette", "title": "Title", "rule": "Rule", "timed": false}
const BEATS: Array[Dictionary] = [
	{"type": "side_match_started", "name": "roulette", "starter": 1},
	{"type": "roulette_spun", "chambers": 6},
	{"type": "roulette_aimed", "seat": 1},
	{"type": "roulette_pulled", "seat": 1, "pulls": 1, "fired": false},
	{"type": "roulette_aimed", "seat": 0},
	{"type": "roulette_pulled", "seat": 0, "pulls": 2, "fired": true},
	{"type": "side_match_ended", "name": "roulette", "loser": 0},
]

var _booth: SideMatchScene


func _ready() -> void:
	var facts := {}
	facts["watched"] = await _play(0.5, 0.6)
	facts["interrupted"] = await _play(2.0, 0.1)
	facts["snapped"] = await _play(0.0, 0.0)
	Prefs.reduced_motion = true
	facts["calm"] = await _play(0.3, 0.4)
	Prefs.reduced_motion = false
	_open()
	_booth.settle({"chambers": 6, "pulls": 2, "turn": 0, "fired": true})
	facts["resumed_fired"] = _state()
	_booth.settle({"chambers": 6, "pulls": 2, "turn": 0, "fired": false})
	facts["resumed"] = _state()
	facts["suspense"] = [await _suspense(false), await _suspense(true)]
	facts["asking"] = await _ask()
	facts["tie"] = _tie()
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _open() -> void:
	if _booth != null:
		_booth.free()
	_booth = SideMatchScene.open("roulette")
	add_child(_booth)
	_booth.enter(INTRO, ABOUT)


func _play(seconds: float, gap: float) -> Dictionary:
	_open()
	for beat: Dictionary in BEATS:
		_booth.show_beat(beat, seconds)
		if gap > 0.0:
			await _wait(gap)
	_booth.skip()
	return _state()


func _state() -> Dictionary:
	var machine := _booth.get_node("%Machine")
	var chambers := machine.get_node("%Drum").get_children()
	var sides: Array[Contestant] = [_booth.contestant(0), _booth.contestant(1)]
	return {
		"banner": _booth.banner.text,
		"aim": snappedf(machine.get_node("%Turret").scale.x, 0.01),
		"drum": roundi(machine.get_node("%Drum").rotation_degrees),
		"cloud": machine.get_node("%Soot").modulate.a,
		"chambers": chambers.map(func(chamber: Sprite2D) -> int: return chamber.frame),
		"x": sides.map(func(side: Contestant) -> int: return roundi(side.position.x)),
		"moods": sides.map(func(side: Contestant) -> String: return side.king.mood),
		"sooty":
		sides.map(func(side: Contestant) -> bool: return side.king.get_node("%Face").sooty),
	}


func _suspense(fired: bool) -> Dictionary:
	_booth.settle({"chambers": 6, "pulls": 2, "turn": 0, "fired": false})
	_booth.show_beat({"type": "roulette_pulled", "seat": 0, "pulls": 3, "fired": fired}, 1.8)
	await _wait(0.6)
	return _state()


func _ask() -> Dictionary:
	var answers := []
	_booth.answered.connect(func(picks: Array, _millis: int) -> void: answers.append(picks))
	_booth.offer({"options": ["pull"], "limit": 20.0})
	var facts := {"counting": [_booth.countdown.visible], "answers": answers}
	await _press_accept()
	facts["too_soon"] = answers.size()
	await _wait(0.4)
	await _press_accept()
	_booth.answer(["again"])
	facts.counting.append(_booth.countdown.visible)
	facts["buttons_left"] = _booth.options.get_child_count()
	return facts


func _tie() -> Dictionary:
	var coin: Node2D = _booth.get_node("%Coin")
	var shown := []
	for by_coin: bool in [false, true]:
		_booth.show_beat({"type": "side_match_tied", "coin": by_coin}, 0.0)
		shown.append([_booth.banner.text, coin.visible])
	_booth.show_beat({"type": "side_match_ended", "name": "roulette", "loser": 1}, 0.0)
	return {"shown": shown, "coin_x": coin.position.x, "verdict": _booth.banner.text}


func _press_accept() -> void:
	for pressed: bool in [true, false]:
		var key := InputEventKey.new()
		key.keycode = KEY_ENTER
		key.pressed = pressed
		get_viewport().push_input(key)
		await _wait(0.04)


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
