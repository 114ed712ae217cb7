extends BoxContainer
## A row of tokens on a dark tray, which sets them off from the arena.

const MARGIN := 3.0

@export var backing: StyleBox


func _draw() -> void:
	if get_children().any(func(token: Control) -> bool: return token.visible):
		draw_style_box(backing, Rect2(Vector2.ZERO, size).grow(MARGIN))
