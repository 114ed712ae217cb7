class_name ArmChampion
extends Node2D
## The ogre who wrestles for a King, and the drumsticks that are his strength.

## The frames of one champion's head.
enum Face { CALM, STRAINING, GRINNING, DAZED }

const FOREARM_LENGTH: float = 168.0
## How much the upper arm swells for each drumstick eaten.
const SWELL: float = 0.11
const RAISED_PIXELS: float = -22.0
const EATEN := Color(0.0, 0.0, 0.0, 0.3)

## 0 for the champion on the left, 1 for the one on the right.
@export var side: int = 0

@onready var _head: Sprite2D = $Head
@onready var _upper_arm: Sprite2D = $UpperArm
@onready var _forearm: Sprite2D = $Forearm
@onready var _rations: Node2D = $Rations
@onready var _shelf_y: float = (_rations.get_child(0) as Node2D).position.y


func _ready() -> void:
	for part: Sprite2D in [$Body, _upper_arm, _forearm]:
		part.frame = side
	pull(Face.CALM)


## Pulls [param face].
func pull(face: Face) -> void:
	_head.frame = side * Face.size() + face


## Stretches the forearm to [param fists], a point of the parent's.
func reach(fists: Vector2) -> void:
	var way := transform.affine_inverse() * fists - _forearm.position
	_forearm.rotation = Vector2.UP.angle_to(way)
	_forearm.scale.y = way.length() / FOREARM_LENGTH


## Shows [param left] drumsticks, with [param chosen] of them held up.
func show_strength(left: int, chosen: int = 0) -> void:
	for drumstick: Sprite2D in _rations.get_children():
		var index := drumstick.get_index()
		var is_chosen := index < left and index >= left - chosen
		drumstick.modulate = Color.WHITE if index < left else EATEN
		drumstick.position.y = _shelf_y + (RAISED_PIXELS if is_chosen else 0.0)


## Swells the upper arm as [param drumsticks] would.
func flex(drumsticks: float) -> void:
	_upper_arm.scale.y = 0.8 + SWELL * drumsticks
