extends Node
## Drives the Sound autoload as scenes do, then quits while everything is sounding.

var _facts: Dictionary = {}


func _ready() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	_facts.loaded_early = ResourceLoader.has_cached(Sound.EFFECT_PATH % "victory")
	get_tree().paused = true
	# The mixer runs in real time. Held still, it lets no sound end before it has been counted.
	AudioServer.lock()
	await _effects()
	AudioServer.unlock()
	_volumes()
	await _music()
	Sound.play(&"victory")
	print("PROBE ", JSON.stringify(_facts))
	get_tree().quit()


func _effects() -> void:
	seed(1)
	var expected := randi()
	seed(1)
	for _repeat: int in 20:
		Sound.play(&"bell")
	_facts.same_frame = _playing("Effects").size()
	_facts.own_randomness = randi() == expected
	for _repeat: int in 6:
		await _frames(3)
		Sound.play(&"bell")
	_facts.repeat_pitches = _playing("Effects").map(_property.bind("pitch_scale"))
	for file: String in ResourceLoader.list_directory("res://assets/sound/effects"):
		Sound.play(file.get_basename())
	Sound.voice(&"goblin-king")
	for pool: String in ["Effects", "Crowd", "Speech"]:
		_facts[pool] = _playing(pool).map(_property.bind("bus"))


func _volumes() -> void:
	Sound.set_volumes(2.0, 0.5, 0.0)
	_facts.volumes = {}
	for bus: int in AudioServer.bus_count:
		var volume := (
			0.0 if AudioServer.is_bus_mute(bus) else AudioServer.get_bus_volume_linear(bus)
		)
		_facts.volumes[AudioServer.get_bus_name(bus)] = volume
	_facts.master_effect = AudioServer.get_bus_effect(0, 0).get_class()


func _music() -> void:
	var title: AudioStream = load("res://assets/sound/music/title.ogg")
	var tavern: AudioStream = load("res://assets/sound/music/tavern.ogg")
	Sound.music(title)
	await _frames(80)
	var playback := _playing("Music")[0].get_stream_playback()
	Sound.music(title)
	Sound.music(tavern)
	await _frames(36)
	_facts.mid_fade = _playing("Music").map(_property.bind("volume_linear"))
	Sound.music(title)
	await _frames(80)
	_facts.after_fade = _playing("Music").map(_property.bind("volume_linear"))
	_facts.carried_on = _playing("Music")[0].get_stream_playback() == playback
	Sound.music(null)
	await _frames(80)
	_facts.after_silence = _playing("Music").size()
	Sound.music(tavern, load("res://assets/sound/ambience/tavern.ogg"))
	_facts.Ambience = _playing("Ambience").map(_property.bind("bus"))


func _playing(group: String) -> Array[AudioStreamPlayer]:
	var players: Array[AudioStreamPlayer] = []
	for player: AudioStreamPlayer in Sound.get_node(group).get_children():
		if player.playing:
			players.append(player)
	return players


func _property(player: AudioStreamPlayer, property: String) -> Variant:
	return player.get(property)


func _frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame
