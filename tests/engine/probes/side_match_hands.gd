extends "res://tests/engine/probes/ui_driver.gd"
## A player's hands in the booth: presses any button by mouse, keyboard or gamepad alone.

const ARROWS: Dictionary[Side, Key] = {
	SIDE_LEFT: KEY_LEFT, SIDE_TOP: KEY_UP, SIDE_RIGHT: KEY_RIGHT, SIDE_BOTTOM: KEY_DOWN
}
const CROSS: Dictionary[Side, JoyButton] = {
	SIDE_LEFT: JOY_BUTTON_DPAD_LEFT,
	SIDE_TOP: JOY_BUTTON_DPAD_UP,
	SIDE_RIGHT: JOY_BUTTON_DPAD_RIGHT,
	SIDE_BOTTOM: JOY_BUTTON_DPAD_DOWN,
}

var device: String = "mouse"


## Answers the booth's open decision by [member device], and returns what it meant to pick.
func play(booth: SideMatchScene) -> Array:
	var options: Array = booth.decision.options
	var last: String = options.back()
	await wait(GuardedButton.GUARD_SECONDS)
	match booth.decision.kind:
		"react":
			if not booth.get_node(^"%Signal").visible:
				await booth.get_node(^"%Stopwatch").signalled
			await press(booth.get_node(^"%Strike"))
		"turn_tile":
			last = options[int(booth.decision.id) % options.size()]
			await press(booth.get_node(^"%Tiles").get_child(int(last)))
		"mate":
			for square: String in [last.left(2), last.substr(2, 2)]:
				await press(booth.get_node(^"%Squares").get_node(square))
		"exchange":
			for slot: int in [1, 2, 2, 3, 4, 0]:  # One is put back, and a fourth is refused.
				await press(booth.get_node(^"%Slots").get_child(slot))
			await press(booth.get_node(^"%Exchange"))
			return [options[1], options[3], options[4]]
		_:
			var middle := floori(options.size() / 2.0)
			last = options[middle]
			await press(booth.options.get_child(middle))
	return [last]


func press(button: Control) -> void:
	if device == "mouse":
		await click(button)
		return
	for side: Side in _way_to(button):
		await _tap(ARROWS[side], CROSS[side])
	await _tap(KEY_ENTER, JOY_BUTTON_A)


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
	await frames(1)


## What the game shows: each picture's frame, each word and each card. Not the referee's mood.
func picture(booth: SideMatchScene) -> Dictionary:
	var shown := {"notes": [booth.contestant(0).note, booth.contestant(1).note]}
	var play_area: Control = booth.get_node(^"%Play")
	for item: CanvasItem in play_area.find_children("*", "CanvasItem", true, false):
		var path := str(play_area.get_path_to(item))
		if not item.is_visible_in_tree() or item.modulate.a == 0.0 or "Referee" in path:
			continue
		if item is Card:
			shown[path] = item.accessibility_name
		elif item is Label and not "Card" in path:
			shown[path] = item.text
		elif item is Sprite2D and not "Card" in path:
			shown[path] = item.frame
	return shown


func _tap(on_keyboard: Key, on_pad: JoyButton) -> void:
	if device == "keyboard":
		await key(on_keyboard)
	else:
		await pad(on_pad)


## The fewest steps of the focus that reach [param goal].
func _way_to(goal: Control) -> Array:
	var ways := {get_viewport().gui_get_focus_owner(): []}
	var reached: Array = ways.keys()
	for from: Control in reached:
		for side: Side in ARROWS:
			var next := from.find_valid_focus_neighbor(side)
			if next and next not in ways:
				ways[next] = ways[from] + [side]
				reached.append(next)
	return ways[goal]
