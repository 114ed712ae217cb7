class_name Sway
extends Motion
## Rocks to and fro about the origin: a lantern swings, cloth leans, a sleeper breathes.

## How far it turns each way.
@export_range(-90.0, 90.0, 0.1, "suffix:°") var swing: float = 3.0
## How far it slants each way.
@export_range(-45.0, 45.0, 0.1, "suffix:°") var lean: float = 0.0
## How far it moves each way. The two axes are out of step, so both together make a loop.
@export var bob: Vector2 = Vector2.ZERO
## How much it grows and shrinks, as a share of its size.
@export var swell: Vector2 = Vector2.ZERO


func _pose(cycles: float) -> void:
	var wave := sin(cycles * TAU)
	var shift := bob * Vector2(cos(cycles * TAU), wave)
	var size := Vector2.ONE + swell * wave
	transform = _rest * Transform2D(deg_to_rad(swing * wave), size, deg_to_rad(lean * wave), shift)
