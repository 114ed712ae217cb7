class_name ArmBout
extends Node2D
## Two champions with their fists locked over a bench.

## How far over the fists are when one is pinned, in radians.
const PINNED: float = 1.35
## The fists travel along an ellipse with these radii, about this centre.
const REACH := Vector2(160.0, 150.0)
const HUB := Vector2(0.0, -25.0)
const SWAYS: Array[float] = [0.12, -0.16, 0.22, -0.26, 0.1, 0.0]

## How far over the fists are, from -1 (the left champion is pinned) to 1.
var lean: float = 0.0:
	set(value):
		lean = value
		_fists.position = HUB + Vector2.UP.rotated(lean * PINNED) * REACH
		_fists.rotation = lean * PINNED * 0.8
		for champion: ArmChampion in champions:
			champion.reach(_fists.position)

## The champion on the left, then the one on the right.
@onready var champions: Array[ArmChampion] = [%LeftChampion, %RightChampion]
@onready var _placards: Array[Sprite2D] = [%LeftPlacard, %RightPlacard]
@onready var _fists: Sprite2D = %Fists


func _ready() -> void:
	lean = 0.0


## Holds up [param words] over the champion of [param side]. No words take the placard down.
func post(side: int, words: String) -> void:
	_placards[side].visible = not words.is_empty()
	(_placards[side].get_node(^"Spent") as Label).text = words


## Lets the fists sway to and fro, in just the same way whoever will win.
func struggle(timeline: BeatTimeline, seconds: float) -> void:
	for champion: ArmChampion in champions:
		champion.pull(ArmChampion.Face.STRAINING)
	if not Prefs.reduced_motion:
		var sway := timeline.tween()
		for to: float in SWAYS:
			sway.tween_property(self, ^"lean", to, seconds / SWAYS.size())


## After [param delay], forces the fists over [param to] a lean, or leaves them level at 0.
func force(to: float, timeline: BeatTimeline, seconds: float, delay: float = 0.0) -> void:
	timeline.tween().tween_property(self, ^"lean", to, timeline.motion(seconds)).set_delay(delay)
	timeline.cue(delay, _pull_faces.bind(to))
	(%Pow as Pow).position = HUB + Vector2.UP.rotated(to * PINNED) * REACH


func _pull_faces(to: float) -> void:
	for champion: ArmChampion in champions:
		var advantage := -to if champion.side else to
		var face := ArmChampion.Face.GRINNING if advantage > 0.0 else ArmChampion.Face.DAZED
		champion.pull(face if to else ArmChampion.Face.CALM)
