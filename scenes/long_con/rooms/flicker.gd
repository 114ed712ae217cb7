extends Node2D
## Makes a flame, a light or a hanging thing waver about its origin, unless motion is reduced.

## How far its width and its height swell and shrink, as fractions.
@export var swell := Vector2(0.08, 0.14)
@export var sway_degrees: float = 5.0
## Waves a second.
@export var rate: float = 1.5

var _phase: float = randf() * TAU

@onready var _full_size: Vector2 = scale


func _process(delta: float) -> void:
	if Prefs.reduced_motion:
		return
	_phase += delta * rate * TAU
	var wave := (sin(_phase) + sin(_phase * 1.7)) / 2.0
	scale = _full_size * (Vector2.ONE + swell * Vector2(-wave, wave))
	rotation_degrees = sway_degrees * sin(_phase * 0.6)
