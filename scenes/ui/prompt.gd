class_name Prompt
extends HBoxContainer
## The key or gamepad button bound to an action, on the device last used, with a caption.

## The input action to show. The glyph hides if the device has nothing bound to it.
@export var action: StringName = &"":
	set(value):
		action = value
		_refresh()
## What the action does.
@export var caption: String = "":
	set(value):
		caption = value
		_refresh()
## The PlayStation's face buttons, in the order of [enum JoyButton].
@export var shapes: Array[Texture2D] = []


func _ready() -> void:
	Stage.device.changed.connect(_refresh)
	Prefs.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	if not is_node_ready():
		return
	var device: InputDevice = Stage.device
	var pad := device.kind != InputDevice.Kind.KEYBOARD
	var event := Glyphs.event_for(action, pad)
	var cap: Control = $Cap
	var glyph: Label = $Cap/Glyph
	var shape: TextureRect = $Cap/Shape
	var words: Label = $Caption
	words.text = caption
	words.visible = not caption.is_empty()
	cap.visible = event != null
	if not event:
		return
	cap.theme_type_variation = &"PadPanel" if pad else &"KeyPanel"
	glyph.theme_type_variation = &"PadLabel" if pad else &"KeyLabel"
	glyph.text = Glyphs.name_of(event, device.pad_kind)
	shape.texture = _shape_of(event) if device.kind == InputDevice.Kind.PLAYSTATION else null
	glyph.visible = shape.texture == null
	accessibility_name = "%s %s" % [tr(glyph.text), tr(caption)]


func _shape_of(button: InputEventJoypadButton) -> Texture2D:
	return shapes[button.button_index] if button.button_index < shapes.size() else null
