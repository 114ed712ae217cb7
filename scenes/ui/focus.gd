class_name Focus
## Finds where the focus should start, and which input moves it.

const KEY_TURNS: Dictionary[Key, int] = {KEY_PAGEUP: -1, KEY_PAGEDOWN: 1}
const PAD_TURNS: Dictionary[JoyButton, int] = {
	JOY_BUTTON_LEFT_SHOULDER: -1, JOY_BUTTON_RIGHT_SHOULDER: 1
}


## Focuses [param wanted] if it can be, or else the first control under [param root] that can.
static func take(root: Control, wanted: Control = null) -> void:
	var target := wanted if can_take(wanted) else first_in(root)
	if target:
		target.grab_focus()


## The first control under [param root] that takes focus, or null.
static func first_in(root: Node) -> Control:
	if root is TabContainer and can_take((root as TabContainer).get_tab_bar()):
		return (root as TabContainer).get_tab_bar()
	for child: Node in root.get_children():
		var found: Control = child if can_take(child as Control) else first_in(child)
		if found:
			return found
	return null


## Whether [param control] is on screen, enabled and reachable by keyboard.
static func can_take(control: Control) -> bool:
	if not control or not control.is_visible_in_tree() or control.is_queued_for_deletion():
		return false
	if control is BaseButton and (control as BaseButton).disabled:
		return false
	return control.get_focus_mode_with_override() == Control.FOCUS_ALL


## Has left and right step along the buttons of [param row]. Left to itself the engine picks
## whatever is nearest, often in another row, and may never reach a button at all.
static func link_row(row: Control) -> void:
	var buttons := row.get_children().filter(func(child: Node) -> bool: return child is BaseButton)
	for place: int in range(1, buttons.size()):
		buttons[place - 1].focus_neighbor_right = buttons[place].get_path()
		buttons[place].focus_neighbor_left = buttons[place - 1].get_path()


## Whether [param event] asks to move the focus.
static func is_navigation(event: InputEvent) -> bool:
	for action: StringName in [&"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_focus_next"]:
		if event.is_action_pressed(action):
			return true
	return false


## The way that [param event] turns a screen's pages: -1 back, 1 on, or 0 not at all.
static func page_turn(event: InputEvent) -> int:
	if not event.is_pressed() or event.is_action(&"ui_cancel"):
		return 0
	if event is InputEventKey:
		return KEY_TURNS.get(event.keycode, 0)
	return PAD_TURNS.get(event.button_index, 0) if event is InputEventJoypadButton else 0
