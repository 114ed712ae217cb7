extends PanelContainer
## The coach's speech bubble. It grows up and to the left, and its tail keeps pointing at him.

## Where the tail's tip is: from the lower right corner, or from the lower left if he is beside it.
const TIP_BELOW := Vector2(-130, 20)
const TIP_BESIDE := Vector2(-20, -56)

## Whether he stands to its left rather than beneath it.
@export var beside: bool = false


func _on_sort_children() -> void:
	$Tail.rotation = 0.0 if beside else -PI / 2.0
	$Tail.position = Vector2(0.0, size.y) + TIP_BESIDE if beside else size + TIP_BELOW
