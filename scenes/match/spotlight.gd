class_name Spotlight
extends Sprite2D
## Darkens the room around the played cards while a call is settled.

var _fade: Tween


## Brings the dark in, or lifts it, within [param seconds]. While off it costs nothing to draw.
func shine(on: bool, seconds: float) -> void:
	if _fade:
		_fade.kill()
	if seconds <= 0.0:
		visible = on
		modulate.a = float(on)
		return
	visible = visible or on
	_fade = create_tween()
	_fade.tween_property(self, ^"modulate:a", float(on), seconds)
	_fade.tween_callback(set_visible.bind(on))
