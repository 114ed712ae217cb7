extends Node
## Presses things at random, by mouse, keys and pad. It takes a number of rounds, a seed, a pack,
## the folder of saved runs and the path of the game's own run.
##
## A round is one outing from each of its starts. After each it must find its way back to the title
## by the screens' own exits, and after each round it is weighed.

const Files := preload("res://tests/engine/probes/files.gd")
const Guest := preload("res://tests/engine/probes/guest.gd")
const SceneKeeper := preload("res://tests/engine/probes/scene_keeper.gd")
const TITLE := "Title"
const FONTS := "res://assets/fonts/"
## The game runs this much faster, so a press every frame is one every 83 ms of its time.
const SPEED := 5.0
## From the third round on, each round's outings are longer by as many again.
const PRESSES_AN_OUTING := 60
const FRAMES_A_STEP_HOME := 4
const MOST_STEPS_HOME := 150
const KEYS: Array[Key] = [
	KEY_ENTER, KEY_ENTER, KEY_SPACE, KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_TAB, KEY_B, KEY_C
]
## Buttons that would end the run, or reach outside it.
const FORBIDDEN: Array[String] = ["Quit", "Paste", "Folder"]
## Fields in which it could name another computer.
const ADDRESSES: Array[String] = ["Server", "Code"]
## Buttons that lead towards the title, best first. Leaving an online table takes a Yes.
const EXITS: Array[String] = ["Leave", "Back", "Close", "Done", "Yes", "Menu"]

var _given := OS.get_cmdline_user_args()
var _rng := RandomNumberGenerator.new()
var _scripts: Array[Script] = []
var _keeper := SceneKeeper.new()
var _facts := {"screens": {}, "dead_ends": [], "nodes": [], "bytes": [], "presses": 0}


func _ready() -> void:
	_rng.seed = _given[1].to_int()
	seed(_rng.seed)
	Engine.time_scale = SPEED
	get_tree().node_added.connect(_on_node_added)
	process_mode = PROCESS_MODE_ALWAYS
	add_child(_keeper)
	# The engine keeps each script it meets, so a first visit to a screen would look like a leak.
	for path: String in Files.under("res://scenes/", ".gd"):
		_scripts.append(load(path))
	for each_round: int in _given[0].to_int():
		get_tree().change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
		await get_tree().scene_changed
		for start: Callable in _starts():
			await start.call()
			await _roam(PRESSES_AN_OUTING * maxi(1, each_round))
			await _go_home()
			_facts.nodes.append(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT))
		_facts.bytes.append(await _weigh())
	print("PROBE ", JSON.stringify(_facts))
	get_tree().quit()


## The engine's memory with no screen up, since the title's scenery differs from visit to visit.
func _weigh() -> int:
	await _settle()
	get_tree().unload_current_scene()
	_keeper.kept.clear()
	Kept.forget()
	SharpPicture._copies.clear()
	Sound._streams.clear()
	await _settle(FRAMES_A_STEP_HOME)
	_forget_glyphs()
	_forget_paintings()
	return OS.get_static_memory_usage()


func _starts() -> Array[Callable]:
	return [
		_settle,
		MatchDirector.start_duel.bind({"ruleset": "smuggler"}),
		MatchDirector.start_bluff.bind({}),
		Stage.go.bind(RunScreen.LOBBY),
		_enter_a_room,
		Stage.go.bind("res://scenes/history/history.tscn"),
		Stage.go.bind("res://scenes/history/record.tscn"),
		_open_packs,
		Stage.go.bind(OnlineScreen.ENTRANCE),
		_host.bind(false),
		_host.bind(true),
	]


func _enter_a_room() -> void:
	var rooms := DirAccess.get_directories_at(_given[3])
	var room := _given[3].path_join(rooms[_rng.randi() % rooms.size()])
	DirAccess.copy_absolute(room.path_join("run.json"), _given[4])
	MatchDirector.continue_run()


func _open_packs() -> void:
	Stage.open("res://scenes/packs/pack_list.tscn")
	Packs.offer(_given.slice(2, 3))


## Opens a table with one guest at it, and [param deals] or stays in the lobby.
func _host(deals: bool) -> void:
	Stage.go(OnlineScreen.ENTRANCE)
	await Stage.arrived
	var options := {"game": ["duel", "bluff"][_rng.randi() % 2], "speed": 4}
	MatchDirector.open_table(options, "Monkey", "")
	var lobby: Node = (await Stage.arrived).lobby
	_keeper.add_child(Guest.new(lobby.table(), "Guest"))
	while lobby.table().people.size() < 2:
		await lobby.table_changed
	if deals:
		lobby.start_match()
		await Stage.arrived


func _roam(presses: int) -> void:
	for press: int in presses:
		await _settle()
		_facts.screens[_screen().scene_file_path.trim_prefix("res://scenes/")] = true
		_facts.presses += 1
		_press_something()


## An SVG keeps its painting at the size last drawn, which is megabytes more in a large window.
## Any change to its settings drops that.
func _forget_paintings() -> void:
	for path: String in Files.under("res://assets/", ".svg"):
		var picture := ResourceLoader.get_cached_ref(path) as DPITexture
		if picture:
			picture.saturation += 1.0
			picture.saturation -= 1.0


## The engine keeps a sheet of glyphs for every size of text that it has drawn.
func _forget_glyphs() -> void:
	var server := TextServerManager.get_primary_interface()
	for file: String in ResourceLoader.list_directory(FONTS):
		for face: RID in (load(FONTS + file) as Font).get_rids():
			server.font_clear_size_cache(face)


func _settle(frames: int = 1) -> void:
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
		await _settle(FRAMES_A_STEP_HOME)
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
	elif node is TextField and node.name in ADDRESSES:
		node.process_mode = PROCESS_MODE_DISABLED
