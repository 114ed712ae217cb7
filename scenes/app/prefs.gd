extends Node
## The player's presentation settings, as typed values for scenes to read.

## Emitted after any value below has changed.
signal changed

var reduced_motion: bool = false
var screen_shake: bool = true
var four_colour_suits: bool = false
var family_words: bool = false
var text_scale: float = 1.0
var presentation_speed: float = 1.0
var tracker: bool = true
var timed_side_matches: bool = true
var mute_emotes: bool = false
## Seconds allowed for a call in offline Bluff; 0 waits for the player.
var bluff_call_timer: int = 0
var player_name: String = ""
var server_address: String = ""


## Changes one setting and announces it.
func store(key: StringName, value: Variant) -> void:
	set(key, value)
	changed.emit()
