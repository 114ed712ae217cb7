class_name MemoryTile
extends GuardedButton
## One tile of the cabinet. Once won, it wears a rosette that points at its owner.

## The tile's frames: its back, then each picture.
const PICTURES: Array[String] = ["", "crown", "tankard", "mushroom", "key", "fish"]
const WON := Color(0.72, 0.72, 0.72)

## The picture on show; empty while the tile is face down.
var picture: String = "":
	set(value):
		picture = value
		_face.frame = PICTURES.find(picture)
		accessibility_name = "%d: %s" % [get_index() + 1, title()]

@onready var _face: Sprite2D = $Face
@onready var _rosette: Sprite2D = $Rosette


## What is on show, in translated words.
func title() -> String:
	var titles: Array[String] = [
		tr("Face down"), tr("Crown"), tr("Tankard"), tr("Mushroom"), tr("Key"), tr("Fish")
	]
	return titles[PICTURES.find(picture)]


## Shows that the King on [param side] (0 left, 1 right) has won the tile, or with -1 nobody.
func award(side: int) -> void:
	_rosette.visible = side >= 0
	_rosette.frame = maxi(side, 0)
	_face.self_modulate = WON if side >= 0 else Color.WHITE


## After [param delay], turns over [param to] a picture, or with "" face down.
func turn(to: String, timeline: BeatTimeline, seconds: float, delay: float = 0.0) -> void:
	var half := timeline.motion(seconds) / 2.0
	var flip := timeline.tween()
	flip.tween_property(_face, ^"scale", Vector2(0.05, 1.15), half).set_delay(delay)
	flip.tween_callback(set_indexed.bind(^"picture", to))
	flip.tween_property(_face, ^"scale", Vector2.ONE, half)


## Jumps for joy.
func hop(timeline: BeatTimeline, seconds: float) -> void:
	var jump := timeline.tween().set_trans(Tween.TRANS_BOUNCE).set_ease(Tween.EASE_OUT)
	var swollen := Vector2.ONE * 1.35
	jump.tween_property(_face, ^"scale", Vector2.ONE, timeline.motion(seconds)).from(swollen)
