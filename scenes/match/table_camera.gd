class_name TableCamera
extends Camera2D
## Leans in for a call and shakes at a hit, as far as the player's settings allow.

const CLOSE_ZOOM := 1.07
const SHAKE_PIXELS := 14.0
const SHAKE_SECONDS := 0.4

var _lean: Tween
var _shake: Tween


## Moves closer to the table, or back, within [param seconds].
func lean_in(close: bool, seconds: float) -> void:
	if _lean:
		_lean.kill()
	var wanted := Vector2.ONE * (CLOSE_ZOOM if close and not Prefs.reduced_motion else 1.0)
	if seconds <= 0.0:
		zoom = wanted
		return
	_lean = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	_lean.tween_property(self, ^"zoom", wanted, seconds)


## Jolts the picture; a [param strength] of 1 is an ordinary hit.
func shake(strength: float = 1.0) -> void:
	if not Prefs.screen_shake or Prefs.reduced_motion:
		return
	if _shake:
		_shake.kill()
	_shake = create_tween()
	_shake.tween_method(_jolt, SHAKE_PIXELS * strength, 0.0, SHAKE_SECONDS)


func _jolt(pixels: float) -> void:
	offset = Vector2.from_angle(randf() * TAU) * pixels
