class_name TieCoin
extends Node2D
## The coin that settles a last tie: it spins over the game, then drops in front of the winner.

const LANDED_Y: float = 462.0
const LANDED_SCALE := Vector2(0.55, 0.4)

@onready var _home: Vector2 = position


## Throws the coin up, where it stays until [method fall_towards].
func toss(timeline: BeatTimeline, seconds: float) -> void:
	position = _home
	scale = Vector2.ONE
	show()
	timeline.perform($AnimationPlayer, &"toss", seconds)
	timeline.sound(0.0, &"coin_toss")


## Drops the coin on the counter at [param x], if it has been tossed.
func fall_towards(x: float, timeline: BeatTimeline, seconds: float) -> void:
	if not visible:
		return
	var flight := timeline.motion(seconds)
	var fall := timeline.tween().set_parallel()
	fall.tween_property(self, ^"position:x", x, flight)
	fall.tween_property(self, ^"scale", LANDED_SCALE, flight)
	var drop := fall.tween_property(self, ^"position:y", LANDED_Y, flight)
	drop.set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_IN)
	timeline.sound(seconds, &"coin_land")
