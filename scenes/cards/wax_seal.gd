class_name WaxSeal
extends Node2D
## The blob of wax on a played card's back that bears the claimed rank.

## Emitted when a pressed seal meets the card.
signal struck

const WAX := preload("res://assets/cards/seal.svg")
const WAX_RECT := Rect2(-48, -48, 96, 114)
const FONT_PIXELS := 92
const LETTER := Color("#fff3d6")
const LETTER_EDGE := Color("#5e1024")
const RAISED_SCALE := 2.6

## The rank it bears; 0 while there is no seal.
var rank: int = 0

var _pressing: Tween


func _draw() -> void:
	draw_texture_rect(WAX, WAX_RECT, false)
	draw_set_transform(Vector2.ZERO, 0.0, Vector2(0.42 if rank == 10 else 0.5, 0.5))
	var text := CardNames.index(rank)
	var start := Vector2(-100, 31)
	var middle := HORIZONTAL_ALIGNMENT_CENTER
	draw_string_outline(CardFace.font(), start, text, middle, 200, FONT_PIXELS, 18, LETTER_EDGE)
	draw_string(CardFace.font(), start, text, middle, 200, FONT_PIXELS, LETTER)


## Brings the seal of [param claimed] down in [param seconds]; 0 for a rank removes it.
func press(claimed: int, seconds: float) -> void:
	if _pressing:
		_pressing.kill()
	rank = claimed
	visible = rank != 0
	transform = Transform2D.IDENTITY
	modulate.a = 1.0
	queue_redraw()
	if not visible or seconds <= 0.0:
		return
	modulate.a = 0.0
	_pressing = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_IN)
	_pressing.tween_property(self, "modulate:a", 1.0, seconds * 0.4).set_ease(Tween.EASE_OUT)
	if Prefs.reduced_motion:
		_pressing.tween_callback(struck.emit)
		return
	scale = Vector2.ONE * RAISED_SCALE
	rotation = -0.5
	_pressing.parallel().tween_property(self, "scale", Vector2(0.86, 0.8), seconds * 0.5)
	_pressing.parallel().tween_property(self, "rotation", 0.0, seconds * 0.5)
	_pressing.tween_callback(struck.emit)
	var rebound := _pressing.tween_property(self, "scale", Vector2.ONE, seconds * 0.5)
	rebound.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
