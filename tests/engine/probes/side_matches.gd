extends "res://tests/engine/probes/side_match_hands.gd"
## Plays the saved side matches through the real director, then tries the two clocks, then shows
## recorded matches as seat 1 sees them against a person. Its argument is the recordings' file.

const SPEED: float = 8.0
const PEOPLE: Array[Dictionary] = [
	{"name": "Ann {left} %d", "character": "greg", "bot": null},
	{"name": "Me", "character": "player", "bot": null},
]

var _screen: MatchScreen
var _booth: SideMatchScene:
	get:
		return (_screen.get_node(^"%Booth") as SideMatchBooth).scene


func _ready() -> void:
	Engine.time_scale = SPEED
	var recordings: Dictionary = str_to_var(
		FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0])
	)
	for about: Dictionary in Menus.side_matches():
		for each: String in ["mouse", "keyboard", "pad"]:
			device = each
			facts["%s-%s" % [about.name, device]] = await _play_saved(
				"%s-%s" % [about.name, device]
			)
	await _try_ready()
	await _try_toss()
	await _try_stakes()
	await _try_reaction_clock()
	await _try_chess_clock()
	MatchDirector.leave()
	get_tree().unload_current_scene()
	for about: Dictionary in Menus.side_matches():
		facts[about.name] = await _show_recording(about, recordings[about.name])
	report()


## The keyboard's player leaves at his second decision, or at his only one, and continues.
func _play_saved(id: String) -> Dictionary:
	var seen := {"picks": [], "pictures": []}
	await _continue(id)
	while await _until_asked():
		var is_midway: bool = (
			seen.picks or _booth.decision.kind in ["call_coin", "reroll", "exchange", "mate"]
		)
		if device == "keyboard" and is_midway and not seen.pictures:
			await wait(1.0)
			seen.pictures.append(picture(_booth))
			MatchDirector.leave()
			await _continue(id)
			await _until_asked()
			await wait(1.0)
			seen.pictures.append(picture(_booth))
		seen.picks.append(await play(_booth))
	seen.verdict = _booth.banner.text
	return seen


## Nothing starts, and nothing runs out, however long the player takes to be ready.
func _try_ready() -> void:
	for side_match: String in ["chess", "reaction_test"]:
		await _continue(side_match + "-ready")
		MatchDirector.skip()
		await wait(30.0)
		facts[side_match + "-ready"] = [_booth.gate.visible, _booth.gate.text, _clocks()]
		if side_match == "chess":
			facts.board_before_ready = picture(_booth)
			await _until_asked()
			facts.board_after_ready = picture(_booth)
	var online := SideMatchScene.open("chess")
	add_child(online)
	online.enter({"seat": 1, "players": PEOPLE, "local": false}, {"title": "", "rule": ""})
	online.show_beat({"type": "puzzle_set", "board": "k7/8/1K6/8/8/8/8/7R"}, 1.0)
	online.offer({"options": ["none", "h1h8"], "limit": 20.0})
	facts.online_wait = 0.0
	while online.decision.is_empty():
		await frames(1)
		facts.online_wait += get_process_delta_time()
	online.free()


func _try_toss() -> void:
	await _continue("coin_flip-toss")
	await wait(8.0)
	facts.toss = [_booth.gate.visible, _booth.gate.text, _booth.contestant(1).note]
	await press(_booth.gate)
	await MatchDirector.match_finished
	facts.toss.append(_booth.contestant(1).note in ["Heads", "Tails"])


## At the opening, and again after Continue.
func _try_stakes() -> void:
	facts.stakes = []
	for id: String in ["memory-stakes", "memory-stakes-continued"]:
		await _continue(id)
		var seen := [
			_booth.get_node(^"%Stakes/%Reason").text, _booth.get_node(^"%Stakes/%Cost").text
		]
		for seat: int in 2:
			seen.append(_booth.contestant(seat).get_node(^"%Health").accessibility_name)
		facts.stakes.append(seen)


func _try_reaction_clock() -> void:
	await _continue("reaction_test-clock")
	await _until_asked()
	var lit: Node2D = _booth.get_node(^"%Signal")
	await hold_key(KEY_SPACE, true)
	await wait(ReactionStopwatch.DEAF_SECONDS)
	await hold_key(KEY_SPACE, true, true)
	await hold_key(KEY_SPACE, false)
	var seen := {"open_after_skip_key": not _booth.decision.is_empty(), "clocks": _clocks()}
	await _booth.get_node(^"%Stopwatch").signalled
	seen.signal = [lit.visible]
	await key(KEY_ESCAPE)
	await wait(10.0)
	await key(KEY_ESCAPE)
	seen.signal.append(lit.visible)
	await _booth.get_node(^"%Stopwatch").signalled
	await click(_booth.get_node(^"%Play"))
	await _continue("reaction_test-blunders")
	await _until_asked()
	await wait(ReactionStopwatch.DEAF_SECONDS)
	await pad(JOY_BUTTON_X)
	await _until_asked()
	await MatchDirector.decision_closed
	await frames()
	facts.reaction_clock = seen


func _try_chess_clock() -> void:
	await _continue("chess-clock")
	await _until_asked()
	await wait(3.0)
	var seen := {"clocks": _clocks()}
	await key(KEY_ESCAPE)
	seen.men_while_paused = _booth.get_node(^"%Squares").modulate.a
	await wait(0.5)
	await key(KEY_ESCAPE)
	await _booth.countdown.ran_out
	await frames()
	facts.chess_clock = seen


## Watched with reduced motion, or skipped, a match must end in the same picture.
func _show_recording(about: Dictionary, recording: Dictionary) -> Dictionary:
	var seen := {"pictures": []}
	for seconds: float in [0.15, 0.0]:
		Prefs.preview({"reduced_motion": seconds > 0.0})
		var booth := SideMatchScene.open(about.name)
		add_child(booth)
		booth.enter({"seat": 1, "players": PEOPLE}, about)
		booth.settle(recording.first_view)
		booth.wait_for([0], 30.0)
		seen.waiting = [booth.banner.text, booth.contestant(0).active, booth.contestant(1).active]
		for event: Dictionary in recording.events:
			booth.show_beat(event, seconds)
			if seconds > 0.0:
				await wait(seconds)
		booth.settle(recording.last_view)
		seen.pictures.append(picture(booth))
		seen.verdict = booth.banner.text
		booth.free()
	return seen


func _continue(id: String) -> void:
	MatchDirector.continue_saved(id)
	_screen = await Stage.arrived


## Skips to the next decision. False if the match ends instead.
func _until_asked() -> bool:
	await frames(1)
	while _screen.decision.is_empty():
		if modals():
			return false
		MatchDirector.skip()
		await frames(1)
	if _booth.gate.visible:
		await wait(GuardedButton.GUARD_SECONDS)
		await press(_booth.gate)
	while _booth.decision.is_empty():
		await frames(1)
	return true


func _clocks() -> int:
	var shown := func(node: Node) -> bool: return node is Countdown and node.is_visible_in_tree()
	return _screen.find_children("*", "Control", true, false).filter(shown).size()
