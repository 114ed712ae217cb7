extends Node
## Keeps the InputMap in step with the player's keys, buttons and stick sensitivity.

## How far a stick must lean, at the least and at the greatest sensitivity.
const STIFFEST := 0.8
const LIGHTEST := 0.2

var _authored: Dictionary[StringName, Array] = {}
var _applied: Array = []

@onready var _defaults: Dictionary = Settings.defaults()


func _ready() -> void:
	for action: StringName in Prefs.keys:
		_authored[action] = InputMap.action_get_events(action)
	_applied = [_defaults["keys"], _defaults["buttons"], _defaults["stick_sensitivity"]]
	Prefs.changed.connect(_apply)
	_apply()


func _apply() -> void:
	var wanted := [Prefs.keys, Prefs.buttons, Prefs.stick_sensitivity]
	if wanted == _applied:
		return
	_applied = wanted
	for action: StringName in _authored:
		# Its release would no longer be recognised, leaving it held for ever.
		Input.action_release(action)
		InputMap.action_erase_events(action)
		InputMap.action_set_deadzone(action, lerpf(STIFFEST, LIGHTEST, Prefs.stick_sensitivity))
		for event: InputEvent in _events_for(action):
			InputMap.action_add_event(action, event)


func _events_for(action: StringName) -> Array[InputEvent]:
	var key := InputEventKey.new()
	key.keycode = Glyphs.key_code(Prefs.keys[action])
	var button := InputEventJoypadButton.new()
	button.button_index = Prefs.buttons[action]
	key.device = -1
	button.device = -1
	var events: Array[InputEvent] = [key, button]
	for event: InputEvent in _authored[action]:
		if event is InputEventJoypadMotion or _is_spare(action, event as InputEventKey):
			events.append(event)
	return events


## A second key, as Space is for Confirm, lasts until the action or that key is rebound.
func _is_spare(action: StringName, key: InputEventKey) -> bool:
	if not key or _is_rebound(action):
		return false
	var spelling := Glyphs.key_name(key.keycode)
	for other: StringName in _authored:
		if _is_rebound(other) and Prefs.keys[other] == spelling:
			return false
	return true


func _is_rebound(action: StringName) -> bool:
	return Prefs.keys[action] != _defaults["keys"][action]
