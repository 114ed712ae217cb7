extends Node
## What the interface probes share: a player's hands, and a place for facts.

var facts: Dictionary = {}


func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS


func report() -> void:
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func frames(count: int = 2) -> void:
	for _frame: int in count:
		await get_tree().process_frame


func send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	await frames()


func hold_key(code: Key, pressed: bool, echo: bool = false) -> void:
	var event := InputEventKey.new()
	event.keycode = code
	event.unicode = code if code < KEY_SPECIAL else KEY_NONE
	event.pressed = pressed
	event.echo = echo
	await send(event)


func key(code: Key) -> void:
	await hold_key(code, true)
	await hold_key(code, false)


func pad(index: JoyButton, times: int = 1) -> void:
	for step: int in times * 2:
		var event := InputEventJoypadButton.new()
		event.button_index = index
		event.pressed = step % 2 == 0
		await send(event)


## Leans the stick through each of [param positions] in turn.
func lean(axis: JoyAxis, positions: Array[float]) -> void:
	for position: float in positions:
		var event := InputEventJoypadMotion.new()
		event.axis = axis
		event.axis_value = position
		await send(event)


func click(control: Control) -> void:
	var at := control.get_global_rect().get_center()
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = at
		event.pressed = pressed
		await send(event)


func focused() -> String:
	var control := get_viewport().gui_get_focus_owner()
	return str(control.name) if control else ""


func modals() -> Array[Node]:
	return get_tree().get_nodes_in_group(Modal.GROUP)


func notices() -> Array:
	var labels := Stage.get_node(^"%Toasts").find_children("Text", "Label", true, false)
	return labels.map(func(label: Label) -> String: return label.text)
