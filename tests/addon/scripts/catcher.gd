extends SceneTree
## Plays examples/acorns with the arrow actions, until five acorns have landed.

var _orchard: Node2D


func _initialize() -> void:
	seed(1)
	_orchard = load("res://orchard.tscn").instantiate()
	root.add_child(_orchard)


func _process(_delta: float) -> bool:
	var falling := _orchard.get_children().slice(3)
	if _orchard.dropped - falling.size() >= 5:
		var facts := {"label": _orchard.get_node("Score").text, "width": _orchard.basket.width}
		print("PROBE ", JSON.stringify(facts))
		return true
	Input.action_release("ui_left")
	Input.action_release("ui_right")
	if falling:
		var is_left: bool = falling[0].position.x < _orchard.basket.position.x
		Input.action_press("ui_left" if is_left else "ui_right")
	return false
