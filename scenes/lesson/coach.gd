class_name Coach
extends Node2D
## Professor Fib, who teaches the lessons and gives the Ladder's hints. The origin is his feet.

const SECONDS_A_LETTER := 0.02
const LONGEST_TALK_SECONDS := 1.4


func _ready() -> void:
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()


## Wags his stick and his chin for about as long as [param text] takes to say.
func talk(text: String) -> void:
	Sound.play(&"goblin_squeak", 0.8)
	$Motion.play(&"talk")
	$Breath.start(clampf(text.length() * SECONDS_A_LETTER, 0.4, LONGEST_TALK_SECONDS))


func _follow_prefs() -> void:
	$Motion.speed_scale = 0.0 if Prefs.reduced_motion else 1.0


func _on_breath_timeout() -> void:
	$Motion.play(&"idle", 0.15)
