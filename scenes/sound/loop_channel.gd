extends Node
## Plays one loop at a time, cross-fading between its two child players.

@export_range(0.1, 5.0, 0.1, "suffix:s") var fade_seconds: float = 1.2

var _wanted: AudioStream
var _fade: Tween

@onready var _front: AudioStreamPlayer = $A
@onready var _back: AudioStreamPlayer = $B


## Fades to a stream, or to silence for null. A stream that can still be heard is not restarted.
func fade_to(stream: AudioStream) -> void:
	if stream == _wanted:
		return
	_wanted = stream
	if _fade != null:
		_fade.kill()
	if stream != null:
		_bring_to_front(stream)
	_fade = create_tween().set_parallel().set_ignore_time_scale().set_trans(Tween.TRANS_SINE)
	_glide(_front, stream != null)
	_glide(_back, false)
	_fade.chain().tween_callback(_back.stop)
	if stream == null:
		_fade.tween_callback(_front.stop)


func _bring_to_front(stream: AudioStream) -> void:
	if _holds(_front, stream):
		return
	# A new stream takes the quieter player, whose loss is the harder to hear.
	if _holds(_back, stream) or _back.volume_linear <= _front.volume_linear:
		var other := _front
		_front = _back
		_back = other
	if not _holds(_front, stream):
		_front.stream = stream
		_front.volume_linear = 0.0
		_front.play()


func _holds(player: AudioStreamPlayer, stream: AudioStream) -> bool:
	return player.playing and player.stream == stream


## A sine up against a cosine down keeps the total power steady.
func _glide(player: AudioStreamPlayer, audible: bool) -> void:
	var glide := _fade.tween_property(player, ^"volume_linear", float(audible), fade_seconds)
	glide.set_ease(Tween.EASE_OUT if audible else Tween.EASE_IN)
