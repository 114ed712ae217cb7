class_name DiceCup
extends Node2D
## A horned cup on a tray, with two dice under it.

## 0 for the cup on the left, 1 for the one on the right.
@export var side: int = 0

@onready var _player: AnimationPlayer = $AnimationPlayer
@onready var _placard: Sprite2D = %Placard


func _ready() -> void:
	($Cup as Sprite2D).frame = side


## Covers the dice at once.
func shut(timeline: BeatTimeline) -> void:
	_placard.hide()
	timeline.perform(_player, &"shut", 0.0)


## Rattles the dice and slams the cup down over them.
func shake(timeline: BeatTimeline, seconds: float) -> void:
	_placard.hide()
	timeline.perform(_player, &"shake", seconds)
	timeline.sound(0.0, &"dice_shake")
	timeline.sound(seconds * 0.9, &"dice_land")


## After [param delay], lifts the cup off [param dice] and shows their sum on it.
func lift(dice: Array, timeline: BeatTimeline, seconds: float, delay: float = 0.0) -> void:
	timeline.cue(delay, _lay.bind(dice))
	timeline.perform(_player, &"lift", seconds, delay)
	timeline.cue(delay + seconds * 0.6, _placard.show)


func _lay(dice: Array) -> void:
	for index: int in dice.size():
		($Dice.get_child(index) as Sprite2D).frame = dice[index] - 1
	(%Sum as Label).text = str(dice[0] + dice[1])
