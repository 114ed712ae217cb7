class_name GuardedButton
extends Button
## A button for decisions: a held key or a double click never answers the next one.
##
## It emits [signal BaseButton.pressed] only for a press that began at least
## [constant GUARD_SECONDS] after it was shown, enabled or armed.

const GUARD_SECONDS := 0.25

## An input action that presses the button from anywhere. Its prompt sits on the corner.
@export var action: StringName = &"":
	set(value):
		action = value
		if is_node_ready():
			_show_prompt()

var _armed_seconds: float = 0.0


func _ready() -> void:
	_show_prompt()


func _notification(what: int) -> void:
	if what == NOTIFICATION_VISIBILITY_CHANGED or what == NOTIFICATION_UNPAUSED:
		_armed_seconds = 0.0


func _process(delta: float) -> void:
	_armed_seconds = 0.0 if disabled else _armed_seconds + delta


func _gui_input(event: InputEvent) -> void:
	var is_press := event is InputEventMouseButton or event.is_action(&"ui_accept")
	if is_press and event.is_pressed() and not _is_live():
		accept_event()


func _unhandled_input(event: InputEvent) -> void:
	if action and event.is_action_pressed(action) and _is_live():
		get_viewport().set_input_as_handled()
		button_pressed = toggle_mode and not button_pressed
		pressed.emit()


## Shows and enables the button for a new decision, forgetting any press under way.
func arm() -> void:
	disarm()
	disabled = false
	show()


## Disables the button.
func disarm() -> void:
	disabled = true
	_armed_seconds = 0.0


func _is_live() -> bool:
	return is_visible_in_tree() and not disabled and _armed_seconds >= GUARD_SECONDS


func _show_prompt() -> void:
	var prompt := get_node_or_null(^"Prompt") as Prompt
	if prompt:
		prompt.action = action
