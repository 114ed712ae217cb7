class_name GoblinModel
extends Node2D
## A goblin who stays on one spot and keeps up one act, for illustrations. The origin is his feet.

@export var act: GoblinActs.Act = GoblinActs.Act.STAND
## His row of the goblins' sheet.
@export_range(0, 23) var head: int = 0
@export var faces_left: bool = false

var _clock := randf() * TAU

@onready var _goblin: Goblin = $Goblin


func _ready() -> void:
	_goblin.dress(head, head)
	_goblin.perform(act, -INF if faces_left else INF)
	_process(0.0)


func _process(delta: float) -> void:
	_clock += delta
	_goblin.calm = Prefs.reduced_motion
	_goblin.advance(_clock)


## Takes away the thought mark of his act, where there is no room for it.
func hush() -> void:
	_goblin.say(GoblinSheet.Mark.NONE)
