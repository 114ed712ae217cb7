extends "res://tests/engine/probes/ui_driver.gd"
## Works the settings overlay by gamepad, keyboard and mouse.

const OVERLAY := "res://scenes/settings/settings.tscn"
const PAGES := 5

var _overlay: Modal


func _ready() -> void:
	_overlay = Stage.open(OVERLAY)
	await frames(20)
	await _walk_every_page()
	await _display()
	await _stick()
	await _name()
	await _largest_text()
	await _rebind()
	report()


func _row(title: String) -> Control:
	return _overlay.find_child(title, true, false)


## Follows the d-pad from every control that it reaches.
func _walk_every_page() -> void:
	facts["unreachable"] = []
	facts["unnamed"] = []
	facts["rows"] = []
	for _page: int in PAGES:
		await pad(JOY_BUTTON_RIGHT_SHOULDER)
		var reached: Array[Control] = [get_viewport().gui_get_focus_owner()]
		for control: Control in reached:
			var directions := [JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_DOWN]
			if control is not OptionRow and control is not TabBar:
				directions.append_array([JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_RIGHT])
			for direction: JoyButton in directions:
				control.grab_focus()
				await frames()
				await pad(direction)
				if get_viewport().gui_get_focus_owner() not in reached:
					reached.append(get_viewport().gui_get_focus_owner())
		for control: Control in _overlay.find_children("*", "Control", true, false):
			if Focus.can_take(control) and control not in reached:
				facts["unreachable"].append(_overlay.get_path_to(control))
		for control: Control in reached:
			if not control.accessibility_name and not (control is Button and control.text):
				facts["unnamed"].append(control.name)
			if control is SettingRow:
				facts["rows"].append(control.key)


func _display() -> void:
	_row("FrameCap").grab_focus()
	await pad(JOY_BUTTON_DPAD_LEFT, 2)
	facts["trial"] = [[Prefs.frame_cap, Settings.values()["frame_cap"]]]
	await frames(60 * 14)
	facts["trial"].append([Prefs.frame_cap, Settings.values()["frame_cap"]])
	await pad(JOY_BUTTON_DPAD_LEFT)
	await frames(90)
	await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	facts["trial"].append([Prefs.frame_cap, Settings.values()["frame_cap"]])
	await click(_row("Vsync").get_node(^"%Next"))
	await click(_row("Done"))
	await key(KEY_ESCAPE)
	facts["left_on_trial"] = [Prefs.vsync, modals().size()]
	_overlay = Stage.open(OVERLAY)
	await frames(20)


func _stick() -> void:
	await key(KEY_PAGEDOWN)
	await lean(JOY_AXIS_LEFT_Y, [0.3, 0.6, 0.8, 1.0, 0.0])
	await lean(JOY_AXIS_LEFT_X, [-0.3, -0.6, -0.8, -1.0, 0.0])
	facts["flick"] = [focused(), Prefs.music_volume]
	await lean(JOY_AXIS_LEFT_X, [-1.0])
	await frames(120)
	await lean(JOY_AXIS_LEFT_X, [0.0])
	facts["held"] = [
		Prefs.music_volume, AudioServer.is_bus_mute(AudioServer.get_bus_index("Music"))
	]


func _name() -> void:
	await pad(JOY_BUTTON_RIGHT_SHOULDER)
	await pad(JOY_BUTTON_A, 2)
	await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	await pad(JOY_BUTTON_DPAD_DOWN, 3)
	await pad(JOY_BUTTON_DPAD_RIGHT, 4)
	await pad(JOY_BUTTON_A)
	facts["name"] = Prefs.player_name


func _largest_text() -> void:
	await key(KEY_PAGEDOWN)
	for _step: int in 4:
		await key(KEY_RIGHT)
	facts["overflowing"] = []
	var screen := get_viewport().get_visible_rect()
	for _page: int in PAGES + 1:
		for control: Control in _overlay.find_children("*", "Control", true, false):
			if Focus.can_take(control):
				control.grab_focus()
				await frames()
				if not screen.encloses(Rect2(Vector2.ZERO, _row("Board").size)):
					facts["overflowing"].append(control.name)
		await key(KEY_PAGEDOWN)


func _rebind() -> void:
	facts["rebound"] = []
	for presses: Array in [[KEY_X], [KEY_ESCAPE], [KEY_TAB, KEY_C], [KEY_SPACE]]:
		await key(KEY_ENTER)
		for code: Key in presses:
			await key(code)
		facts["rebound"].append([Prefs.keys["believe"], Prefs.keys["call"], modals().size()])
	var space := InputEventKey.new()
	space.keycode = KEY_SPACE
	facts["space_does"] = Prefs.keys.keys().filter(space.is_action)
	await click(_row("Reset"))
	await frames(20)
	await click(modals().back().get_node(^"%Yes"))
	facts["after_reset"] = Prefs.keys.keys().filter(space.is_action)
	await click(_row("Believe").get_node(^"%Pad"))
	await pad(JOY_BUTTON_LEFT_SHOULDER)
