class_name Pow
extends Sprite2D
## The comic star that marks a blow.


## Flashes for [param seconds] after [param delay], to the sound [param effect].
func flash(timeline: BeatTimeline, effect: StringName, seconds: float, delay: float) -> void:
	timeline.perform($AnimationPlayer, &"pow", seconds, delay)
	timeline.sound(delay, effect)
