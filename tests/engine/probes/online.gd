extends "res://tests/engine/probes/ui_driver.gd"
## Joins a table with a gamepad alone. Takes a server, a table's code, and a closed port.
##
## The host is a script that answers each of this player's emotes with its next step.

const BOARD_COLUMNS := 10

var _scene: Node:
	get:
		return get_tree().current_scene


func _ready() -> void:
	var given := OS.get_cmdline_user_args().slice(-3)
	get_tree().current_scene = null
	get_tree().root.size = Vector2i(1280, 720)
	Prefs.preview({"server_address": given[0], "player_name": "{name} %d"})
	Stage.go("res://scenes/online/online.tscn")
	await Stage.arrived
	var moods := Emotes.ALL.values().map(func(emote: Array) -> StringName: return emote[1])
	facts.unknown_moods = moods.filter(
		func(mood: StringName) -> bool: return mood not in King.MOODS
	)
	facts.problems = []
	for typed: String in ["", "ABC", "00000000", "%s@127.0.0.1:%s" % [given[1], given[2]]]:
		await _try(typed)
	await _join_by_pad(given[1].to_lower().replace("0", "o"))
	await _see_lobby()
	await _see_match()
	report()


func _until(condition: Callable) -> void:
	while not condition.call():
		OS.delay_msec(4)
		await frames(1)


func _try(typed: String) -> void:
	var status: Label = _scene.get_node(^"%Status")
	_scene.get_node(^"%Code").text = typed
	await click(_scene.get_node(^"%Join"))
	await _until(func() -> bool: return not status.text.begins_with("Calling"))
	facts.problems.append(status.text)


func _join_by_pad(code: String) -> void:
	_scene.get_node(^"%Code").text = ""
	await pad(JOY_BUTTON_DPAD_UP)
	await pad(JOY_BUTTON_A)
	var at := LetterBoard.LETTERS.find("a")
	for letter: String in code:
		var to := LetterBoard.LETTERS.find(letter)
		var across := to % BOARD_COLUMNS - at % BOARD_COLUMNS
		var down := floori(to / float(BOARD_COLUMNS)) - floori(at / float(BOARD_COLUMNS))
		await pad(JOY_BUTTON_DPAD_RIGHT if across > 0 else JOY_BUTTON_DPAD_LEFT, absi(across))
		await pad(JOY_BUTTON_DPAD_DOWN if down > 0 else JOY_BUTTON_DPAD_UP, absi(down))
		await pad(JOY_BUTTON_A)
		at = to
	await pad(JOY_BUTTON_DPAD_DOWN, 4)
	await pad(JOY_BUTTON_DPAD_RIGHT, 4)
	await pad(JOY_BUTTON_A)
	facts.typed = _scene.get_node(^"%Code").text
	await pad(JOY_BUTTON_DPAD_DOWN)
	assert(focused() == "Join", "down from the code leads to %s" % focused())
	await pad(JOY_BUTTON_A)
	await _arrive()


func _arrive() -> void:
	await _until(func() -> bool: return Stage.travelling)
	await Stage.arrived


func _see_lobby() -> void:
	facts.lobby = _words(_scene)
	facts.lobby_focus = focused()
	_scene.lobby.send_emote("hello")
	await _arrive()


func _see_match() -> void:
	var screen: MatchScreen = _scene
	var heard: Array = []
	var lobby: Node = screen.occasion.get_node(^"%Lobby")
	lobby.person_emoted.connect(
		func(id: int, _emote: String) -> void: heard.append([id, _words(screen)])
	)
	await _until(func() -> bool: return not screen.view.is_empty())
	for muted: bool in [false, true]:
		Prefs.preview({"mute_emotes": muted})
		heard.clear()
		await pad(JOY_BUTTON_BACK)
		await pad(JOY_BUTTON_A)
		await _until(func() -> bool: return heard.size() == 2)
		facts["muted" if muted else "unmuted"] = heard[1][1]
	var absence: Absence = screen.occasion.get_node(^"%Absences").get_child(0)
	await _until(func() -> bool: return absence.visible)
	facts.absence = _words(absence)
	await _until(func() -> bool: return "dropped out" in " ".join(notices()))
	facts.notices = notices()


func _words(root: Node) -> Array:
	var shown := func(node: Control) -> bool: return node.is_visible_in_tree()
	var controls := root.find_children("*", "Label", true, false)
	controls.append_array(root.find_children("*", "Button", true, false))
	return controls.filter(shown).map(func(control: Control) -> String: return control.text)
