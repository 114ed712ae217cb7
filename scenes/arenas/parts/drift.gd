class_name Drift
extends Motion
## Travels in a line, fading in and out at its ends, and starts again: a cloud, a bird, a drip.

## The whole journey. The node's place in the editor is the middle of it.
@export var travel: Vector2 = Vector2(200.0, 0.0)
## How far it turns on the way.
@export_range(-1440.0, 1440.0, 1.0, "suffix:°") var spin: float = 0.0
## The share of the journey that each fade takes.
@export_range(0.0, 0.5, 0.01) var fade: float = 0.15


func _pose(cycles: float) -> void:
	var along := fposmod(cycles, 1.0)
	position = _rest.origin + travel * (along - 0.5)
	rotation = _rest.get_rotation() + deg_to_rad(spin) * (along - 0.5)
	if fade > 0.0:
		modulate.a = _rest_colour.a * minf(minf(along, 1.0 - along) / fade, 1.0)
