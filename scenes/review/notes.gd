extends ScrollContainer
## Notes that can be scrolled by key or pad, and take the focus only when they need it.

const STRIDE := 40


func _ready() -> void:
	get_v_scroll_bar().visibility_changed.connect(_on_bar_visibility_changed)


func _gui_input(event: InputEvent) -> void:
	var before := scroll_vertical
	if event.is_action_pressed(&"ui_down", true):
		scroll_vertical += STRIDE
	elif event.is_action_pressed(&"ui_up", true):
		scroll_vertical -= STRIDE
	if scroll_vertical != before:
		accept_event()


func _on_bar_visibility_changed() -> void:
	focus_mode = FOCUS_ALL if get_v_scroll_bar().visible else FOCUS_NONE
