extends Node
## A fixed set of players for short sounds, which caps how many are heard at once.

## Copies of one sound that start closer than this only add up to a louder one.
const MIN_GAP_SECONDS: float = 0.03

@export var bus: StringName = &"Effects"
## How many sounds may play at once.
@export_range(1, 32) var size: int = 8
## How many of them may be the same sound.
@export_range(1, 8) var max_repeats: int = 3

var _players: Array[AudioStreamPlayer] = []
var _started: Dictionary[AudioStream, float] = {}
var _clock: float = 0.0


func _ready() -> void:
	for _index: int in size:
		var player := AudioStreamPlayer.new()
		player.bus = bus
		add_child(player)
		_players.append(player)


func _process(delta: float) -> void:
	if Engine.time_scale > 0.0:
		_clock += delta / Engine.time_scale


## Plays a stream. At either cap it takes the place of the sound that is nearest its end.
func play(stream: AudioStream, pitch: float) -> void:
	if _clock - _started.get(stream, -INF) < MIN_GAP_SECONDS:
		return
	_started[stream] = _clock
	var repeats := _players.filter(
		func(each: AudioStreamPlayer) -> bool: return each.playing and each.stream == stream
	)
	var player := _nearest_end(repeats if repeats.size() >= max_repeats else _players)
	player.stream = stream
	player.pitch_scale = pitch
	player.play()


func _nearest_end(players: Array[AudioStreamPlayer]) -> AudioStreamPlayer:
	var nearest := players[0]
	for player: AudioStreamPlayer in players:
		if _seconds_left(player) < _seconds_left(nearest):
			nearest = player
	return nearest


func _seconds_left(player: AudioStreamPlayer) -> float:
	if not player.playing:
		return -INF
	return (player.stream.get_length() - player.get_playback_position()) / player.pitch_scale
