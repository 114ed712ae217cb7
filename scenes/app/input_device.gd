class_name InputDevice
extends Node
## Remembers whether the player last used a gamepad, and of which make.

## Emitted when the player has picked up another kind of device.
signal changed

enum Kind { KEYBOARD, XBOX, PLAYSTATION, NINTENDO }

## How far a stick must lean to count as use, so that drift does not.
const STICK_THRESHOLD := 0.5
## How far the mouse must move in one event to count as use, in pixels.
const MOUSE_THRESHOLD := 4.0
const MAKES: Dictionary[Kind, Array] = {
	Kind.PLAYSTATION: ["playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"],
	Kind.NINTENDO: ["nintendo", "switch", "joy-con"],
}

## The device last used. The mouse counts as the keyboard.
var kind: Kind = Kind.KEYBOARD
## The make of the gamepad last used.
var pad_kind: Kind = Kind.XBOX


## The make of gamepad that goes by [param pad_name].
static func kind_of(pad_name: String) -> Kind:
	for make: Kind in MAKES:
		for word: String in MAKES[make]:
			if pad_name.containsn(word):
				return make
	return Kind.XBOX


func _input(event: InputEvent) -> void:
	var used := kind
	var stick := event as InputEventJoypadMotion
	var mouse := event as InputEventMouseMotion
	if event is InputEventJoypadButton or (stick and absf(stick.axis_value) > STICK_THRESHOLD):
		pad_kind = kind_of(Input.get_joy_name(event.device))
		used = pad_kind
	elif event is InputEventKey or event is InputEventMouseButton:
		used = Kind.KEYBOARD
	elif mouse and mouse.relative.length() > MOUSE_THRESHOLD:
		used = Kind.KEYBOARD
	if used != kind:
		kind = used
		changed.emit()
