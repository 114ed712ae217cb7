class_name Mallet
extends Node2D
## A sprung mallet that can jab, bonk the referee, or backfire on its own King.

## The share of a bonk or a backfire that passes before it lands.
const LANDS: float = 0.4

## 0 for the mallet on the left, 1 for the one on the right.
@export var side: int = 0


func _ready() -> void:
	($Arm as Sprite2D).frame = side


## Plays [param clip]: rest, jab, bonk or backfire.
func swing(clip: StringName, timeline: BeatTimeline, seconds: float) -> void:
	timeline.perform($AnimationPlayer, clip, seconds)
