class_name BindingRow
extends PanelContainer
## One action, with a button to rebind its key and another for its gamepad button.

const CAPTURE := "res://scenes/settings/capture.tscn"

## The input action.
@export var action: StringName = &""
## What the player knows it as.
@export var title: String = ""


func _ready() -> void:
	(%Title as Label).text = title
	Prefs.changed.connect(_refresh)
	Stage.device.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	_label(%Key, false, tr("{action}, key: {input}"))
	_label(%Pad, true, tr("{action}, gamepad button: {input}"))


func _label(button: Button, pad: bool, spoken: String) -> void:
	button.text = Glyphs.name_of(Glyphs.event_for(action, pad), Stage.device.pad_kind)
	button.accessibility_name = spoken.format({"action": tr(title), "input": tr(button.text)})


func _on_rebind_pressed(pad: bool) -> void:
	Stage.open(CAPTURE, {"action": action, "title": title, "pad": pad})
