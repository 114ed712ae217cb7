extends Node
## Repeats a held stick or d-pad direction in menus, as a keyboard repeats a held arrow.

const DIRECTIONS: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right"]
const DELAY_SECONDS := 0.45
const INTERVAL_SECONDS := 0.13

var _held: StringName = &""
var _wait: float = 0.0


func _input(event: InputEvent) -> void:
	if event is InputEventJoypadButton or event is InputEventJoypadMotion:
		for action: StringName in DIRECTIONS:
			if Input.is_action_just_pressed_by_event(action, event):
				_held = action
				_wait = DELAY_SECONDS


func _process(delta: float) -> void:
	if _held and not Input.is_action_pressed(_held):
		_held = &""
	_wait -= delta
	if not _held or _wait > 0.0:
		return
	_wait = INTERVAL_SECONDS
	# Sliders, lists and the hand repeat by themselves.
	var focused := get_viewport().gui_get_focus_owner()
	if focused is BaseButton or focused is OptionRow or focused is LineEdit:
		for pressed: bool in [true, false]:
			var repeat := InputEventAction.new()
			repeat.action = _held
			repeat.pressed = pressed
			get_viewport().push_input(repeat)
