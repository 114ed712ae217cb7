class_name Flight
extends CanvasLayer
## Throws pictures across the screen, such as coins to the purse or a charm to the belt.

const SECONDS := 0.5
const GAP_SECONDS := 0.05
const MOST := 8
const ARC := Vector2(0, -90)
const SCATTER := 50.0


## Sends [param count] of [param picture], [param side] pixels wide, between points of the screen.
func throw(picture: Texture2D, from: Vector2, to: Vector2, side: float, count: int = 1) -> void:
	if Prefs.reduced_motion:
		return
	for i: int in mini(count, MOST):
		var thing := Sprite2D.new()
		thing.texture = picture
		thing.scale = Vector2.ONE * side / picture.get_width()
		thing.hide()
		add_child(thing)
		var bend := (from + to) / 2.0 + ARC + Vector2.from_angle(randf() * TAU) * SCATTER
		var flight := thing.create_tween()
		flight.tween_interval(GAP_SECONDS * i)
		flight.tween_method(_carry.bind(thing, from, bend, to), 0.0, 1.0, SECONDS)
		flight.tween_callback(thing.queue_free)


func _carry(share: float, thing: Sprite2D, from: Vector2, bend: Vector2, to: Vector2) -> void:
	thing.show()
	thing.position = from.bezier_interpolate(bend, bend, to, share)
	thing.rotation = sin(share * PI) * 0.5
