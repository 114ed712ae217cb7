extends TextureRect
## One heart of a [HealthPlate]: whole, or a cracked socket.

var _whole: bool = true

@onready var _player: AnimationPlayer = $AnimationPlayer


## Fills or breaks the heart within [param seconds].
func set_whole(whole: bool, seconds: float) -> void:
	if whole == _whole:
		return
	_whole = whole
	_player.play(&"mend" if whole else &"break")
	var length := _player.current_animation_length
	if seconds <= 0.0 or Prefs.reduced_motion:
		_player.seek(length, true)
	else:
		_player.speed_scale = maxf(1.0, length / seconds)
