class_name PressGuard
extends Node
## Tells a press meant for this decision from one left over from the last.
##
## A key or mouse button that is already down when the turn starts does nothing, and nor does the
## second half of a double click. [SkipGuard] deals with a key that is being tapped to skip.

## How long after [method arm] the accept key is still taken for an attempt to skip.
const GRACE_SECONDS := 0.25

var _grace := 0.0
var _key_held := false
var _button_held := false


func _process(delta: float) -> void:
	_grace = maxf(0.0, _grace - delta)
	_forget_released()


func _input(_event: InputEvent) -> void:
	_forget_released()


## Marks the start of a decision.
func arm() -> void:
	_grace = GRACE_SECONDS
	_key_held = true
	_button_held = true
	_forget_released()


## Whether [param event] is a new press of the accept action.
func is_accept(event: InputEvent) -> bool:
	return event.is_action_pressed(&"ui_accept") and not _key_held and _grace <= 0.0


## Whether [param event] is a new, single press of the left button.
func is_click(event: InputEvent) -> bool:
	var button := event as InputEventMouseButton
	if not button or button.button_index != MOUSE_BUTTON_LEFT:
		return false
	return button.pressed and not button.double_click and not _button_held


func _forget_released() -> void:
	_key_held = _key_held and Input.is_action_pressed(&"ui_accept")
	_button_held = _button_held and Input.is_mouse_button_pressed(MOUSE_BUTTON_LEFT)
