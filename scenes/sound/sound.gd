extends Node
## Plays effects, voices, music and ambience. It is the autoload `Sound`, and runs while paused.

const Pool := preload("res://scenes/sound/player_pool.gd")
const Channel := preload("res://scenes/sound/loop_channel.gd")

const EFFECT_PATH: String = "res://assets/sound/effects/%s.ogg"
const BLIP_PATH: String = "res://assets/sound/voices/%s_%d.ogg"
const BLIPS_PER_CHARACTER: int = 6
## The longest that quitting waits for the mixer.
const RELEASE_TIMEOUT_MSEC: int = 2000

## How far the pitch of a sound may stray either way, as a fraction.
@export_range(0.0, 0.25) var pitch_spread: float = 0.05
## The Master bus's limiter. In the bus layout, it would make the editor rewrite project.godot.
@export var limiter: AudioEffectHardLimiter
## Effects that are pieces of music, and so keep their pitch.
@export var tuned_effects: Array[StringName] = []

var _streams: Dictionary[String, AudioStream] = {}
var _random := RandomNumberGenerator.new()
var _blip: int = 0

@onready var _effects: Pool = $Effects
@onready var _crowd: Pool = $Crowd
@onready var _speech: Pool = $Speech
@onready var _music: Channel = $Music
@onready var _ambience: Channel = $Ambience


func _ready() -> void:
	AudioServer.add_bus_effect(AudioServer.get_bus_index(&"Master"), limiter)


## The mixer frees a stopped playback on its own thread, so quitting at once would leak it.
func _exit_tree() -> void:
	var was_used := false
	for player: AudioStreamPlayer in find_children("*", "AudioStreamPlayer", true, false):
		was_used = was_used or player.stream != null
		player.stop()
	if was_used:
		_wait_for_mixer()


## Plays an effect from assets/sound/effects, or else from a pack. Goblins have their own players,
## so a noisy crowd never cuts off a card or a call.
func play(effect: StringName, pitch: float = 1.0) -> void:
	var stream := _load(EFFECT_PATH % effect)
	if stream == null and Packs.effect(effect):
		stream = _load(Packs.effect(effect))
	if stream == null:
		push_error("There is no sound effect named '%s'." % effect)
		return
	var pool := _crowd if effect.begins_with("goblin_") else _effects
	pool.play(stream, pitch if effect in tuned_effects else _vary(pitch))


## Speaks one syllable of a character's gibberish, never the same twice running.
func voice(character: StringName) -> void:
	_blip = (_blip + _random.randi_range(1, BLIPS_PER_CHARACTER - 1)) % BLIPS_PER_CHARACTER
	var stream := _load(BLIP_PATH % [character.replace("-", "_"), _blip + 1])
	if stream == null:
		push_error("There is no voice for the character '%s'." % character)
		return
	_speech.play(stream, _vary(1.0))


## Cross-fades to a tune and an ambience. Null is silence; a loop already playing carries on.
func music(tune: AudioStream, ambience: AudioStream = null) -> void:
	_music.fade_to(tune)
	_ambience.fade_to(ambience)


## Sets the volumes, each from 0 to 1. Ambience follows music, and voices effects unless given.
func set_volumes(
	master: float, music_volume: float, effects: float, voices: float = effects
) -> void:
	_set_bus(&"Master", master)
	_set_bus(&"Music", music_volume)
	_set_bus(&"Ambience", music_volume)
	_set_bus(&"Effects", effects)
	_set_bus(&"Voices", voices)


func _set_bus(bus: StringName, volume: float) -> void:
	var index := AudioServer.get_bus_index(bus)
	AudioServer.set_bus_mute(index, volume <= 0.0)
	AudioServer.set_bus_volume_linear(index, clampf(volume, 0.0001, 1.0))


func _load(path: String) -> AudioStream:
	if path not in _streams and ResourceLoader.exists(path):
		_streams[path] = load(path)
	return _streams.get(path)


func _vary(pitch: float) -> float:
	return pitch * (1.0 + _random.randf_range(-pitch_spread, pitch_spread))


func _wait_for_mixer() -> void:
	var start := Time.get_ticks_msec()
	var waited := 0
	# A driver may ask for less than the mixer has ready, so allow a few of its requests.
	while waited < RELEASE_TIMEOUT_MSEC:
		OS.delay_msec(5)
		waited = Time.get_ticks_msec() - start
		if waited - AudioServer.get_time_since_last_mix() * 1000.0 > 30.0:
			break
	# Taking the lock waits for a mix that is under way.
	AudioServer.lock()
	AudioServer.unlock()
