class_name Glow
extends Motion
## Waxes and wanes like firelight. Keep glows small: each pixel of one is drawn a second time.

## How much of its opacity it loses at its dimmest.
@export_range(0.0, 1.0, 0.01) var depth: float = 0.4


func _pose(cycles: float) -> void:
	modulate.a = _rest_colour.a * (1.0 - depth * (0.5 + 0.5 * flicker(cycles)))
