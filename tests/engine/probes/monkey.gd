extends Node
## Presses things at random, by mouse, keys and pad, for the seconds and with the seed it is given.
##
## Every so often it must find its way back to the title by the screens' own exits, and is weighed.

const TITLE := "Title"
const FONTS := "res://assets/fonts/"
const FRAMES_A_PRESS := 5
const PRESSES_AN_OUTING := 150
const MOST_STEPS_HOME := 150
const KEYS: Array[Key] = [
	KEY_ENTER, KEY_ENTER, KEY_SPACE, KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_TAB, KEY_B, KEY_C
]
## Buttons that would end the run, or reach outside it.
const FORBIDDEN: Array[String] = ["Quit", "Friends", "Folder"]
## Buttons that lead towards the title, best first.
const EXITS: Array[String] = ["Leave", "Back", "Close", "Done", "No", "Menu"]

var _rng := RandomNumberGenerator.new()
var _scripts: Array[Script] = []
var _facts := {"screens": {}, "dead_ends": [], "nodes": [], "bytes": []}


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	_rng.seed = arguments[1].to_int()
	seed(_rng.seed)
	get_tree().node_added.connect(_on_node_added)
	process_mode = PROCESS_MODE_ALWAYS
	_load_all("res://scenes/")
	get_tree().change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	while Engine.get_process_frames() < arguments[0].to_int() * 60:
		for press: int in PRESSES_AN_OUTING:
			await _settle()
			_facts.screens[_screen().name] = true
			_press_something()
		await _go_home()
		_forget_glyphs()
		_facts.nodes.append(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT))
		_facts.bytes.append(OS.get_static_memory_usage())
	print("PROBE ", JSON.stringify(_facts))
	get_tree().quit()


## The engine keeps each script it meets, so a first visit to a screen would look like a leak.
func _load_all(folder: String) -> void:
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			_load_all(folder + entry)
		elif entry.ends_with(".gd"):
			_scripts.append(load(folder + entry))


## The engine also keeps a sheet of glyphs for every size of text that it has drawn.
func _forget_glyphs() -> void:
	var server := TextServerManager.get_primary_interface()
	for file: String in ResourceLoader.list_directory(FONTS):
		for face: RID in (load(FONTS + file) as Font).get_rids():
			server.font_clear_size_cache(face)


func _settle(frames: int = FRAMES_A_PRESS) -> void:
	for frame: int in frames:
		await get_tree().process_frame
	if Stage.travelling:
		await Stage.arrived


func _screen() -> Node:
	var modals := get_tree().get_nodes_in_group(Modal.GROUP)
	return modals[-1] if modals else get_tree().current_scene


func _buttons() -> Array[Node]:
	var usable := func(b: BaseButton) -> bool: return b.is_visible_in_tree() and not b.disabled
	return _screen().find_children("*", "BaseButton", true, false).filter(usable)


func _press_something() -> void:
	var buttons := _buttons()
	var roll := _rng.randf()
	if roll < 0.3 and buttons:
		_click_on(buttons[_rng.randi() % buttons.size()])
	elif roll < 0.45:
		_click(Vector2(_rng.randf(), _rng.randf()) * get_viewport().get_visible_rect().size)
	elif roll < 0.8:
		_key(KEYS[_rng.randi() % KEYS.size()])
	else:
		var pad := InputEventJoypadButton.new()
		pad.button_index = _rng.randi_range(JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT) as JoyButton
		_tap(pad)


func _go_home() -> void:
	for step: int in MOST_STEPS_HOME:
		await _settle(20)
		if _screen().name == TITLE:
			return
		var exits := _buttons().filter(func(b: Node) -> bool: return b.name in EXITS)
		exits.sort_custom(func(a: Node, b: Node) -> bool: return _rank(a) < _rank(b))
		if exits and step % 5 < 4:
			_click_on(exits[0])
		elif not exits and step % 5 == 4:
			_key(KEY_ENTER)  # The words after a Ladder duel have a way on, but no way back.
		else:
			_key(KEY_ESCAPE)
	_facts.dead_ends.append(_screen().name)


func _rank(exit: Node) -> int:
	return EXITS.find(exit.name)


func _click_on(control: Control) -> void:
	_click(control.get_global_transform_with_canvas() * (control.size / 2.0))


func _click(at: Vector2) -> void:
	var motion := InputEventMouseMotion.new()
	motion.position = get_viewport().get_final_transform() * at
	Input.parse_input_event(motion)
	var click := InputEventMouseButton.new()
	click.position = motion.position
	click.button_index = MOUSE_BUTTON_LEFT
	_tap(click)


func _key(code: Key) -> void:
	var key := InputEventKey.new()
	key.keycode = code
	key.physical_keycode = code
	_tap(key)


func _tap(event: InputEvent) -> void:
	for pressed: bool in [true, false]:
		var copy := event.duplicate()
		copy.set(&"pressed", pressed)
		Input.parse_input_event(copy)


func _on_node_added(node: Node) -> void:
	if node is BaseButton and node.name in FORBIDDEN:
		node.disabled = true
