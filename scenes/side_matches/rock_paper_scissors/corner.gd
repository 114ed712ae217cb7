class_name RingCorner
extends Node2D
## One corner of the ring: a changing tent, and the Rock, Paper or Scissors that waits in it.

## The fighters' frames. The same three follow, beaten.
const THROWS: Array[String] = ["rock", "paper", "scissors"]

## 0 for the corner on the left, 1 for the one on the right.
@export var side: int = 0

@onready var _fighter: Sprite2D = $Fighter
@onready var _player: AnimationPlayer = $AnimationPlayer


func _ready() -> void:
	($Tent as Sprite2D).frame = side


## Puts the tent back over the fighter at once.
func shut(timeline: BeatTimeline) -> void:
	timeline.perform(_player, &"shut", 0.0)


## After [param delay], whips the tent off [param throw].
func open(throw: String, timeline: BeatTimeline, seconds: float, delay: float = 0.0) -> void:
	timeline.cue(delay, _fighter.set_frame.bind(THROWS.find(throw)))
	timeline.perform(_player, &"open", seconds, delay)


## After [param delay], plays [param clip]: the tent's hop, or the fighter's charge or bump.
func play(clip: StringName, timeline: BeatTimeline, seconds: float, delay: float) -> void:
	timeline.perform(_player, clip, seconds, delay)


## After [param delay], has [param throw] reel back wrapped, cut or blunted.
func lose(throw: String, timeline: BeatTimeline, seconds: float, delay: float = 0.0) -> void:
	timeline.cue(delay, _fighter.set_frame.bind(THROWS.size() + THROWS.find(throw)))
	timeline.perform(_player, &"reel", seconds, delay)
