extends "res://tests/engine/probes/ui_driver.gd"
## Exercises the Stage and each widget.

var _presses: int = 0
var _leaked: int = 0


func _ready() -> void:
	await _guard()
	await _modal()
	await _widgets()
	await _typing()
	await _prompts()
	await _travel()
	await _overflow()
	report()


func _unhandled_input(event: InputEvent) -> void:
	_leaked += int(event.is_action_pressed(&"call"))


func _add(widget: String) -> Node:
	var node: Node = load("res://scenes/ui/%s.tscn" % widget).instantiate()
	add_child(node)
	return node


func _typing() -> void:
	var field: TextField = _add("text_field")
	Focus.take(field)
	facts["typed"] = []
	for code: Key in [KEY_A, KEY_B, KEY_BACKSPACE]:
		await key(code)
		await key(KEY_ENTER)
		facts["typed"].append(field.text)
	field.free()


func _guard() -> void:
	var button: GuardedButton = _add("guarded_button")
	button.text = "Believe"
	button.action = &"believe"
	button.pressed.connect(func() -> void: _presses += 1)
	button.grab_focus()
	await key(KEY_ENTER)
	await key(KEY_B)
	await click(button)
	facts["too_soon"] = _presses
	await frames(20)
	await hold_key(KEY_ENTER, true)
	button.arm()
	await frames(20)
	await hold_key(KEY_ENTER, true, true)
	await hold_key(KEY_B, true, true)
	await hold_key(KEY_ENTER, false)
	facts["held_over"] = _presses
	await key(KEY_ENTER)
	await key(KEY_B)
	await click(button)
	facts["in_time"] = _presses


func _modal() -> void:
	get_tree().paused = true
	var answers: Array[bool] = []
	Stage.confirm("Leave?", "[b]Really?[/b]").connect(answers.append)
	await frames()
	var visited: Dictionary = {focused(): true}
	for code: Key in [KEY_TAB, KEY_TAB, KEY_UP, KEY_LEFT, KEY_LEFT, KEY_C]:
		await key(code)
		visited[focused()] = true
	(get_child(0) as Control).grab_focus()
	await frames()
	visited[focused()] = true
	await pad(JOY_BUTTON_B)
	facts["modal"] = [visited.keys(), answers, focused(), _leaked, modals().size()]
	get_tree().paused = false
	get_child(0).free()


func _widgets() -> void:
	var plate: HealthPlate = _add("health_plate")
	plate.title = "Steve"
	facts["plates"] = []
	for health: Vector2i in [Vector2i(5, 5), Vector2i(2, 5), Vector2i(9, 16), Vector2i(17, 40)]:
		plate.set_health(health.x, health.y, 0.1)
		await frames(10)
		var hearts := plate.find_children("Whole", "", true, false)
		var whole := hearts.filter(func(heart: Control) -> bool: return heart.modulate.a > 0.5)
		facts["plates"].append([whole.size(), hearts.size(), plate.get_node(^"%Number").visible])
	facts["spoken_plate"] = plate.accessibility_name

	var banner: Banner = _add("banner")
	facts["banner_widths"] = []
	for repeats: int in [1, 5, 40]:
		banner.announce("A KING ".repeat(repeats))
		await frames()
		facts["banner_widths"].append(banner.get_combined_minimum_size().x)

	facts["font_sizes"] = []
	for text_scale: float in [1.3, 1.0]:
		Prefs.store(&"text_scale", text_scale)
		await frames()
		facts["font_sizes"].append(plate.get_node(^"%Number").get_theme_font_size(&"font_size"))

	var theme := ThemeDB.get_project_theme()
	facts["contrast"] = {}
	for type: String in theme.get_color_type_list():
		if theme.has_color(&"font_color", type):
			var colour := theme.get_color(&"font_color", type).srgb_to_linear()
			facts["contrast"][type] = colour.get_luminance()


func _prompts() -> void:
	var prompt: Prompt = _add("prompt")
	prompt.action = &"call"
	var glyph: Label = prompt.get_node(^"Cap/Glyph")
	facts["glyphs"] = []
	await key(KEY_Z)
	await lean(JOY_AXIS_LEFT_X, [0.1, 0.0])
	facts["glyphs"].append(glyph.text)
	await pad(JOY_BUTTON_LEFT_STICK)
	facts["glyphs"].append(glyph.text)
	var make := InputDevice.kind_of("PS5 Controller")
	facts["glyphs"].append(Glyphs.name_of(Glyphs.event_for(&"call", true), make))


func _travel() -> void:
	var arrivals: Array[String] = []
	Stage.arrived.connect(func(scene: Node) -> void: arrivals.append(str(scene.name)))
	for wait: int in [0, 17, 26]:
		Stage.confirm("Left open", "")
		get_tree().paused = true
		Stage.go("res://scenes/ui/backdrop.tscn")
		await frames(wait)
		Stage.go("res://scenes/ui/menu_screen.tscn")
		await key(KEY_C)
		await Stage.arrived
	facts["travel"] = [arrivals.duplicate(), _leaked, modals().size(), get_tree().paused, focused()]
	Stage.go("res://nowhere.tscn")
	await Stage.arrived
	facts["lost"] = [arrivals.back(), notices()]


func _overflow() -> void:
	var screen := get_viewport().get_visible_rect().grow(1.0)
	var menu := get_tree().current_scene
	var filler := Control.new()
	filler.custom_minimum_size = Vector2(2000, 900)
	menu.get_node(^"%Content").add_child(filler)
	var dialog := Stage.open(
		Stage.CONFIRM, {"title": "Wide ".repeat(20), "text": "Tall\n".repeat(40)}
	)
	var plate: HealthPlate = _add("health_plate")
	plate.title = "W".repeat(32)
	await frames(20)
	facts["fits"] = [
		screen.encloses(menu.get_node(^"%Back").get_global_rect()),
		screen.encloses(dialog.get_node(^"%Board").get_global_rect()),
		plate.size.x < 340,
	]
