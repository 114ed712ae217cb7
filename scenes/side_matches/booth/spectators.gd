class_name Spectators
extends Node2D
## The goblins on the floor in front of the booth, in a huddle on either side of the buttons.

## It starts at 0, since a crowd ignores ground that lies far to the left of its origin.
const FLOOR: PackedVector2Array = [
	Vector2(0, -22), Vector2(940, -22), Vector2(940, 14), Vector2(0, 14)
]
const MIDDLE: float = 470.0
const DOORS: PackedVector2Array = [Vector2(10, 0), Vector2(930, 0)]
## Where the King on the left and the King on the right are, as the goblins see it.
const KINGS: PackedVector2Array = [Vector2(130, -260), Vector2(810, -260)]
const ELBOW_ROOM: float = 50.0  ## The length of floor that each goblin gets.

## How many pixels of the booth stay clear down the middle, for the buttons.
@export var aisle_width: float = 260.0

@onready var _crowd: Crowd = $Crowd


func _ready() -> void:
	var edge := aisle_width / scale.x / 2.0
	_crowd.kings = KINGS
	_crowd.settle(FLOOR, DOORS, [], [])
	_crowd.keep_clear([Rect2(MIDDLE - edge, -60.0, edge * 2.0, 120.0).grow(16.0)])
	for side: float in [-1.0, 1.0]:
		var huddle := Vector2(MIDDLE + side * (edge + MIDDLE) / 2.0, 0.0)
		_crowd.release(ceili((MIDDLE - edge) / ELBOW_ROOM), huddle)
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
