extends "res://tests/engine/probes/ui_driver.gd"
## Reports the settings and notices that a launch starts with.


func _ready() -> void:
	await frames()
	var values: Dictionary = Settings.values()
	facts["notices"] = notices()
	facts["not_mirrored"] = values.keys().filter(
		func(setting: String) -> bool: return Prefs.get(setting) != values[setting]
	)
	facts["text_scale"] = Prefs.text_scale
	facts["call"] = [
		Glyphs.name_of(Glyphs.event_for(&"call", false), InputDevice.Kind.XBOX),
		Glyphs.name_of(Glyphs.event_for(&"call", true), InputDevice.Kind.XBOX),
	]
	facts["volumes"] = ["Master", "Music", "Effects", "Voices"].map(
		func(bus: String) -> float:
			return AudioServer.get_bus_volume_linear(AudioServer.get_bus_index(bus))
	)
	facts["deadzone"] = InputMap.action_get_deadzone(&"ui_left")
	facts["misspelt_keys"] = Array(OS.get_cmdline_user_args()).filter(
		func(spelling: String) -> bool:
			return Glyphs.key_name(Glyphs.key_code(spelling)) != spelling
	)
	var defaults: Dictionary = Settings.defaults()
	facts["defaults"] = {}
	for action: String in defaults["keys"]:
		var authored: Array = ProjectSettings.get_setting("input/" + action)["events"]
		var has_key := authored.any(
			func(event: InputEvent) -> bool:
				return event.get(&"keycode") == Glyphs.key_code(defaults["keys"][action])
		)
		var has_button := authored.any(
			func(event: InputEvent) -> bool:
				return event.get(&"button_index") == defaults["buttons"][action]
		)
		facts["defaults"][action] = has_key and has_button
	report()
