extends SceneTree
## Runs the whole game, undrawn, and prints what a player would see whenever that changes.

## Longer than any guard against double clicks.
const STEADY_SECONDS := 0.45
const BUTTONS := &"witnessed_buttons"

var _seen: Dictionary = {}
var _age: float = 0.0
var _beats: Array = []


func _initialize() -> void:
	RenderingServer.render_loop_enabled = false
	Engine.max_fps = 30
	node_added.connect(_on_node_added)
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	_listen.call_deferred()


func _process(delta: float) -> bool:
	if current_scene == null:
		return false
	var seen := _look()
	var was_steady := _age >= STEADY_SECONDS
	_age = _age + delta if seen == _seen else 0.0
	if _age == 0.0 or (_age >= STEADY_SECONDS and not was_steady):
		print("SEEN ", JSON.stringify(seen.merged({"steady": _age > 0.0, "cards": _cards()})))
	_seen = seen
	return false


func _listen() -> void:
	root.get_node(^"MatchDirector").beat_released.connect(_on_beat_released)


func _on_node_added(node: Node) -> void:
	if node is Button:
		node.add_to_group(BUTTONS)


func _on_beat_released(event: Dictionary, _seconds: float) -> void:
	_beats.append(event.type)


func _look() -> Dictionary:
	var modals := get_nodes_in_group(&"modals")
	var focus := root.gui_get_focus_owner()
	var buttons := {}
	var front: Node = modals[-1] if modals else root
	for button: Button in get_nodes_in_group(BUTTONS):
		if button.is_visible_in_tree() and not button.disabled and front.is_ancestor_of(button):
			var words := button.text if button.text else button.accessibility_name
			buttons[words] = _on_screen(button, button.size / 2.0)
	return {
		"scene": "" if root.get_node(^"Stage").travelling else String(current_scene.name),
		"modal": modals[-1].title if modals else "",
		"decision": current_scene.get(&"decision"),
		"view": current_scene.get(&"view"),
		"beats": _beats.duplicate(),
		"buttons": buttons,
		"focus": String(focus.name) if focus else "",
	}


## A point on each card of the hand that no other card covers.
func _cards() -> Dictionary:
	var cards := {}
	for hand: Node in current_scene.find_children("Hand", "Control", true, false):
		for card: Control in hand.cards():
			cards[card.code] = _on_screen(card, Vector2(14, 44))
	return cards


func _on_screen(control: Control, point: Vector2) -> Array:
	var at := root.get_final_transform() * control.get_global_transform_with_canvas() * point
	return [snappedi(at.x, 4), snappedi(at.y, 4)]
