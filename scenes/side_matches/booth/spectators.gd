class_name Spectators
extends Node2D
## The goblins on the floor in front of the booth, in a huddle on either side of the buttons.

const FLOOR: PackedVector2Array = [
	Vector2(-470, -22), Vector2(470, -22), Vector2(470, 20), Vector2(-470, 20)
]
const DOORS: PackedVector2Array = [Vector2(-460, 0), Vector2(460, 0)]
## Where the King on the left and the King on the right are, as the goblins see it.
const KINGS: PackedVector2Array = [Vector2(-340, -260), Vector2(340, -260)]
const ELBOW_ROOM: float = 50.0  ## The length of floor that each goblin gets.

## How many pixels of the booth stay clear down the middle, for the buttons.
@export var aisle_width: float = 260.0

@onready var _crowd: Crowd = $Crowd


func _ready() -> void:
	var edge := aisle_width / scale.x / 2.0
	var wall := FLOOR[1].x
	_crowd.kings = KINGS
	_crowd.settle(FLOOR, DOORS, [], [])
	_crowd.keep_clear([Rect2(-edge, -60.0, edge * 2.0, 120.0).grow(16.0)])
	for side: float in [-1.0, 1.0]:
		_crowd.release(ceili((wall - edge) / ELBOW_ROOM), Vector2(side * (edge + wall) / 2.0, 0.0))
	_crowd.skip()


## They gasp and stare at [param contestant].
func gasp_at(contestant: Contestant) -> void:
	_crowd.on_call(_side_of(contestant))


## Those near [param contestant] panic, and the rest jeer.
func jeer_at(contestant: Contestant) -> void:
	_crowd.on_hit(_side_of(contestant))


## They celebrate [param contestant].
func cheer_for(contestant: Contestant) -> void:
	_crowd.on_match_end(_side_of(contestant))


## They scratch their heads, as over a tie.
func puzzle() -> void:
	_crowd.on_match_end(-1)


func _side_of(contestant: Contestant) -> int:
	return 0 if contestant.facing > 0.0 else 1
