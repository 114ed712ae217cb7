extends Node2D
## A duel's table with no match behind it, for the crowd's benchmark.

const CARD := Vector2(640, 430)
const KEPT_CLEAR: Array[Rect2] = [
	Rect2(480, 60, 330, 262),
	Rect2(585, 355, 110, 150),
	Rect2(253, 370, 90, 125),
	Rect2(940, 374, 90, 125),
	Rect2(370, 560, 540, 200),
	Rect2(20, 450, 230, 270),
	Rect2(1005, 560, 260, 160)
]

@export var arena_id: String = "tavern"

@onready var crowd: Crowd = $Crowd


func _ready() -> void:
	var arena := Arenas.open(arena_id)
	add_child(arena)
	move_child(arena, 0)
	crowd.settle(arena.ground(), arena.doors(), arena.props(), arena.stories)
	crowd.keep_clear(KEPT_CLEAR)
	($Hud/Hand as Hand).show_cards(["4S", "7H", "9S", "TH", "KH"])
