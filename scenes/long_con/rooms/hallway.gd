class_name Hallway
extends Node2D
## The passage between duels, built of the same stuff as the act's arena, with goblins underfoot.

const BACKDROP := "res://assets/long_con/halls/%s.svg"
const GOBLINS := 10

@onready var _crowd: Crowd = $Crowd


## Dresses it for [param arena]. An arena that a designer added gets the default's passage.
func dress(arena: String) -> void:
	var known := ResourceLoader.exists(BACKDROP % arena)
	$Backdrop.texture = load(BACKDROP % (arena if known else Arenas.DEFAULT))


## Lets the goblins in. They stay off the Controls of the group keep_clear.
func populate() -> void:
	var ground: Polygon2D = $Ground
	var ways_in := PackedVector2Array([$LeftWay.position, $RightWay.position])
	_crowd.settle(ground.polygon, ways_in, [], [])
	_crowd.wander_in(GOBLINS)
	$Tidying.start()


func _on_tidying_timeout() -> void:
	Clearance.make(_crowd)
