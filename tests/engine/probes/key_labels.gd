extends "res://tests/engine/probes/ui_driver.gd"
## Names some keys under a German keyboard layout.


func _ready() -> void:
	OS.execute("setxkbmap", ["de"])
	await frames()
	for code: Key in [KEY_SEMICOLON, KEY_Z, KEY_SPACE]:
		var event := InputEventKey.new()
		event.keycode = code
		facts[Glyphs.key_name(code)] = Glyphs.name_of(event, InputDevice.Kind.XBOX)
	report()
