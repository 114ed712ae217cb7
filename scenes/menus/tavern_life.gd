extends Node2D
## What goes on behind the title's menu: the Tavern, two Kings, and goblins at large.

const GOBLINS := 44
const KING_SCALE := 0.92
const MOODS: Array[StringName] = [&"gloat", &"accuse", &"claim", &"believe"]

@export var tune: AudioStream

@onready var _arena: Arena = $Tavern
@onready var _crowd: Crowd = $Crowd
@onready var _kings: Array[Speaker] = [$LeftKing, $RightKing]


func _ready() -> void:
	Sound.music(tune)
	var characters := King.CHARACTERS.filter(func(id: String) -> bool: return id != "player")
	characters.shuffle()
	for king: Speaker in _kings:
		king.seat(characters.pop_back(), KING_SCALE, _arena.light_tint)
	_crowd.settle(_arena.ground(), _arena.doors(), _arena.props(), _arena.stories)
	_crowd.kings = [$LeftKing.position, $RightKing.position]
	_crowd.wander_in(GOBLINS)
	_on_banter_timeout()


## The menu may have changed since the last time, so the goblins look again at where it is.
func _on_banter_timeout() -> void:
	Clearance.make(_crowd)
	_kings.pick_random().react(MOODS.pick_random())
