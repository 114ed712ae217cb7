extends Node
## The player's settings, as typed values for scenes to read.
##
## They mirror the Python node [code]Settings[/code], which checks and keeps them.

## Emitted after any value below has changed.
signal changed

var fullscreen: bool = false
var window_size: Vector2i = Vector2i(1280, 720)
var vsync: bool = true
## The most frames drawn in a second; 0 is no limit.
var frame_cap: int = 0
var fast_graphics: bool = false
var master_volume: float = 1.0
var music_volume: float = 0.8
var effects_volume: float = 1.0
var voice_volume: float = 1.0
var reduced_motion: bool = false
var screen_shake: bool = true
var four_colour_suits: bool = false
var family_words: bool = false
var text_scale: float = 1.0
var presentation_speed: float = 1.0
var tracker: bool = true
var timed_side_matches: bool = true
## Whether every notice stays until it is dismissed.
var notices_wait: bool = false
var mute_emotes: bool = false
## Seconds allowed for a call in offline Bluff; 0 waits for the player.
var bluff_call_timer: int = 3
var player_name: String = ""
var server_address: String = ""
var stick_sensitivity: float = 0.5
## Each action's key, as [method Glyphs.key_name] spells it.
var keys: Dictionary = {}
## Each action's [enum JoyButton].
var buttons: Dictionary = {}


func _ready() -> void:
	Settings.changed.connect(preview)
	# Deferred, as the Stage is not ready for what the first reading has to tell.
	Settings.noticed.connect(Stage.warn, CONNECT_DEFERRED)
	Settings.restore()


## Changes one setting and keeps it. A value that is not allowed gives a notice instead.
func store(key: StringName, value: Variant) -> void:
	var refusal: String = Settings.store(key, value)
	if refusal:
		Stage.refuse(refusal)


## Whether the player wants to be offered [param side_match], as the Menus node describes it.
func allows(side_match: Dictionary) -> bool:
	return timed_side_matches or not side_match.timed


## Puts [param values] into effect, by key, without keeping them.
func preview(values: Dictionary) -> void:
	for key: StringName in values:
		set(key, values[key])
	Sound.set_volumes(master_volume, music_volume, effects_volume, voice_volume)
	changed.emit()
