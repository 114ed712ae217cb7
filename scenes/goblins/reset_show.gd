class_name GoblinResetShow
extends Node2D
## The Reset Card's show: a fire, a drunk goblin, his flask, panic, the bucket.

## Emitted when the flask has made the fire flare, with the seconds until it is put out.
signal flared(at: Vector2, seconds: float)

## Seconds of the animation from the flare to the bucket.
const BLAZE_SECONDS := 1.4

@onready var _player: AnimationPlayer = $AnimationPlayer


## Plays at [param at], quicker if need be to fit [param seconds]. With 0 it plays nothing.
func play(at: Vector2, seconds: float) -> void:
	stop()
	if seconds <= 0.0:
		return
	position = at
	var animation := &"calm" if Prefs.reduced_motion else &"show"
	_player.speed_scale = maxf(_player.get_animation(animation).length / seconds, 1.0)
	_player.play(animation)
	_player.advance(0.0)
	show()


func stop() -> void:
	_player.stop()
	hide()


func _sound(effect: StringName) -> void:
	Sound.play(effect)


func _flare() -> void:
	flared.emit(position, BLAZE_SECONDS / _player.speed_scale)


func _on_animation_finished(_animation: StringName) -> void:
	hide()
