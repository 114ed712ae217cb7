class_name SkipGuard
extends Node
## Keeps a key, pad button or click that has skipped a show from confirming what comes next.
##
## It hears input before any screen does. Further presses of whatever skipped are replaced by the
## bare [code]skip[/code] action, until it has rested or the player has moved the focus.

## Emitted at the third press in a row that found nothing to skip: the player may mean to confirm.
signal insisted

const ACTION := &"skip"
const REST_SECONDS := 1.0
## A click this many pixels from the one that skipped is aimed at something else.
const MOUSE_REACH := 24.0
const INSISTENT_PRESSES := 3

## The presses that may only skip.
var _guarded: Array[InputEvent] = []
## The key, button or click being handled in this frame, if it is one that can skip.
var _current: InputEvent
var _rested: float = 0.0
var _idle_presses: int = 0


func _ready() -> void:
	get_viewport().gui_focus_changed.connect(_on_focus_changed)


func _process(delta: float) -> void:
	# A frame that brought a press does not count as rest, however long it took.
	_rested = 0.0 if _guarded.any(_is_in_use) else _rested + delta
	_current = null
	if _rested >= REST_SECONDS:
		_guarded.clear()


func _input(event: InputEvent) -> void:
	if Focus.is_navigation(event):
		_guarded.clear()
	if event is InputEventAction or not (event.is_action(ACTION) or _is_click(event)):
		return
	_current = event
	if event.is_pressed() and _guarded.any(_is_same.bind(event)):
		_skip_only()
		get_viewport().set_input_as_handled()
		if not event.is_echo():
			_count_idle_press()


## Guards the press being handled. Call it when that press has skipped something.
func note_skip() -> void:
	_idle_presses = -1
	if _current and not _guarded.any(_is_same.bind(_current)):
		_guarded.append(_current)
		_idle_presses = 0


func _skip_only() -> void:
	for pressed: bool in [true, false]:
		var skip := InputEventAction.new()
		skip.action = ACTION
		skip.pressed = pressed
		get_viewport().push_input(skip)


func _count_idle_press() -> void:
	_idle_presses += 1
	if _idle_presses == INSISTENT_PRESSES:
		insisted.emit()


func _is_in_use(press: InputEvent) -> bool:
	if _current and _is_same(press, _current):
		return true
	if press is InputEventKey:
		return Input.is_key_pressed(press.keycode)
	if press is InputEventJoypadButton:
		return Input.is_joy_button_pressed(press.device, press.button_index)
	return false


func _is_same(press: InputEvent, other: InputEvent) -> bool:
	if _is_click(press) and _is_click(other):
		return press.position.distance_to(other.position) <= MOUSE_REACH
	return press.is_match(other, false)


func _is_click(event: InputEvent) -> bool:
	return event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT


## Screens move the focus by themselves too, which says nothing of what the player wants.
func _on_focus_changed(_control: Control) -> void:
	if _is_click(_current) and not _guarded.any(_is_same.bind(_current)):
		_guarded.clear()
