class_name Flame
extends Motion
## Licks and leans like a flame. Put the origin at its foot.

## How far it stretches and leans, as a share of its height.
@export_range(0.0, 0.5, 0.01) var liveliness: float = 0.16


func _pose(cycles: float) -> void:
	var stretch := flicker(cycles) * liveliness
	var lean := flicker(cycles * 0.63 + 5.0) * liveliness
	var size := Vector2(1.0 - stretch * 0.5, 1.0 + stretch)
	transform = _rest * Transform2D(0.0, size, lean, Vector2.ZERO)
