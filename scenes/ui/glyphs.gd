class_name Glyphs
## Names keys and gamepad buttons as they are printed on the player's device.

const SHARED_BUTTONS: Dictionary[int, String] = {
	JOY_BUTTON_DPAD_UP: "D-pad up",
	JOY_BUTTON_DPAD_DOWN: "D-pad down",
	JOY_BUTTON_DPAD_LEFT: "D-pad left",
	JOY_BUTTON_DPAD_RIGHT: "D-pad right",
}
## Each make's names, in the order of [enum JoyButton].
const BUTTONS: Dictionary[InputDevice.Kind, Array] = {
	InputDevice.Kind.XBOX: ["A", "B", "X", "Y", "View", "Guide", "Menu", "LS", "RS", "LB", "RB"],
	InputDevice.Kind.PLAYSTATION:
	["Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"],
	InputDevice.Kind.NINTENDO: ["B", "A", "Y", "X", "-", "Home", "+", "LS", "RS", "L", "R"],
}
const SHORT_KEYS: Dictionary[Key, String] = {KEY_ESCAPE: "Esc"}


## The first key, or with [param pad] the first gamepad button, bound to [param action].
static func event_for(action: StringName, pad: bool) -> InputEvent:
	if InputMap.has_action(action):
		for event: InputEvent in InputMap.action_get_events(action):
			if event is InputEventJoypadButton if pad else event is InputEventKey:
				return event
	return null


## The name of a key, or of a button on a gamepad of that [param make].
static func name_of(event: InputEvent, make: InputDevice.Kind) -> String:
	var key := event as InputEventKey
	if key:
		return SHORT_KEYS.get(key.keycode, key_name(_printed_on(key.keycode)))
	var button := (event as InputEventJoypadButton).button_index
	if button < BUTTONS[make].size():
		return BUTTONS[make][button]
	return SHARED_BUTTONS.get(button, str(button + 1))


## A key as the settings spell it: the character that it types, or else Godot's name for it.
static func key_name(code: Key) -> String:
	return (
		String.chr(code) if code > KEY_SPACE and code < KEY_SPECIAL else OS.get_keycode_string(code)
	)


## The key that [method key_name] spells as [param spelling].
static func key_code(spelling: String) -> Key:
	if spelling.length() == 1:
		return spelling.unicode_at(0) as Key
	return OS.find_keycode_from_string(spelling)


## What is printed on the key that sends [param code], in the player's keyboard layout.
## A key with a letter that is not English, such as Ö, sends the code of the US key in its place.
static func _printed_on(code: Key) -> Key:
	if code <= KEY_SPACE or code >= KEY_SPECIAL or DisplayServer.get_name() == "headless":
		return code
	if DisplayServer.keyboard_get_keycode_from_physical(code) != code:
		return code
	var label := DisplayServer.keyboard_get_label_from_physical(code)
	return label if label > KEY_ASCIITILDE and label < KEY_SPECIAL else code
