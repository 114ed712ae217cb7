class_name Clearance
## Keeps goblins off the Controls of the group keep_clear, shown or not, on any canvas layer.

const GROUP := &"keep_clear"


static func make(crowd: Crowd) -> void:
	if not crowd.is_inside_tree():
		return
	var to_world := crowd.get_viewport().canvas_transform.affine_inverse()
	var rects: Array[Rect2] = []
	for control: Control in crowd.get_tree().get_nodes_in_group(GROUP):
		var to_screen := control.get_global_transform_with_canvas()
		rects.append(to_world * to_screen * Rect2(Vector2.ZERO, control.size))
	crowd.keep_clear(rects)
