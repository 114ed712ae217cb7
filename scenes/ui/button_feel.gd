extends Node
## Gives every button in the tree its bounce and its sounds.
##
## A button in the group [code]plain_button[/code] is left alone. The metadata
## [code]sound[/code] names another effect for its press; an empty name silences it.

const BOUNCED := &"_bounced_buttons"
const HOVER_GROWTH_PIXELS := 8.0
const PRESS_GROWTH_PIXELS := -8.0
const MOST_GROWTH := 0.08
const SPRING_SECONDS := 0.22
const NAVIGATION: Array[StringName] = [
	&"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_focus_next", &"ui_focus_prev"
]


func _enter_tree() -> void:
	get_tree().node_added.connect(_adopt)
	get_viewport().gui_focus_changed.connect(_on_focus_changed)


func _ready() -> void:
	# The first scene has entered the tree along with the autoloads.
	for button: Node in get_tree().root.find_children("*", "BaseButton", true, false):
		_adopt(button)


## The engine finds a control's neighbours by their scaled shapes, so a bounce would mislead it.
func _input(event: InputEvent) -> void:
	if Focus.is_navigation(event):
		for button: BaseButton in get_tree().get_nodes_in_group(BOUNCED):
			_rest(button)


func _adopt(node: Node) -> void:
	var button := node as BaseButton
	if not button or button.has_meta(&"_has_feel") or button.is_in_group(&"plain_button"):
		return
	button.set_meta(&"_has_feel", true)
	button.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND
	if button.pivot_offset == Vector2.ZERO:
		button.pivot_offset_ratio = Vector2(0.5, 0.5)
	button.mouse_entered.connect(_on_hovered.bind(button))
	button.mouse_exited.connect(_spring.bind(button, 0.0))
	button.button_down.connect(_spring.bind(button, PRESS_GROWTH_PIXELS))
	button.button_up.connect(_on_released.bind(button))
	button.pressed.connect(_on_pressed.bind(button))


func _on_focus_changed(_control: Control) -> void:
	if NAVIGATION.any(Input.is_action_pressed):
		Sound.play(&"ui_move")


func _on_hovered(button: BaseButton) -> void:
	if not button.disabled:
		Sound.play(&"ui_move")
		_spring(button, HOVER_GROWTH_PIXELS)


func _on_released(button: BaseButton) -> void:
	_spring(button, HOVER_GROWTH_PIXELS if button.is_hovered() else 0.0)


func _on_pressed(button: BaseButton) -> void:
	var usual := &"ui_toggle" if button.toggle_mode else &"ui_press"
	var effect: StringName = button.get_meta(&"sound", usual)
	if effect:
		Sound.play(effect)


## Growth is in pixels, so that a wide button does not swell over its neighbours.
func _spring(button: BaseButton, pixels: float) -> void:
	if Prefs.reduced_motion or not button.is_inside_tree():
		_rest(button)
		return
	_stop_spring(button)
	button.add_to_group(BOUNCED)
	var growth := clampf(pixels / maxf(button.size.x, 1.0), -MOST_GROWTH, MOST_GROWTH)
	var tween := button.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	tween.tween_property(button, ^"scale", Vector2.ONE * (1.0 + growth), SPRING_SECONDS)
	button.set_meta(&"_spring", tween)


func _rest(button: BaseButton) -> void:
	if button.is_in_group(BOUNCED):
		_stop_spring(button)
		button.remove_from_group(BOUNCED)
		button.scale = Vector2.ONE


func _stop_spring(button: BaseButton) -> void:
	if button.has_meta(&"_spring"):
		(button.get_meta(&"_spring") as Tween).kill()
