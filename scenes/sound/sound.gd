extends Node
## Plays effects, music and ambience.

const EFFECT_PATH: String = "res://assets/sound/effects/%s.ogg"


func play(effect: StringName, pitch: float = 1.0) -> void:
	if ResourceLoader.exists(EFFECT_PATH % effect):
		$Effect.stream = load(EFFECT_PATH % effect)
		$Effect.pitch_scale = pitch
		$Effect.play()


func voice(character: StringName) -> void:
	play("voice_" + character)


func music(tune: AudioStream, ambience: AudioStream = null) -> void:
	_loop($Music, tune)
	_loop($Ambience, ambience)


func _loop(player: AudioStreamPlayer, stream: AudioStream) -> void:
	player.stream = stream
	player.playing = stream != null
