extends Node2D
## The coronation: the player on the High Throne, between the Kings who lost it.

const GOBLINS := 60
const HIGH_KING_SCALE := 0.86
const COURTIER_SCALE := 0.56
const MOODS: Array[StringName] = [&"believe", &"gloat", &"claim", &"hurt"]
const MAP := "res://scenes/ladder/ladder.tscn"

@onready var _arena: Arena = $Castle
@onready var _crowd: Crowd = $Crowd
@onready var _court: Array[Node] = $Court.get_children()


func _ready() -> void:
	var rungs: Array = $Ladder.rungs()
	for i: int in mini(rungs.size(), _court.size()):
		_court[i].seat(rungs[i].character, COURTIER_SCALE, _arena.light_tint)
	$HighKing.seat("player", HIGH_KING_SCALE, _arena.light_tint)
	$HighKing.react(&"win")
	%Words.text = $Ladder.ending()
	%Banner.announce(tr("Long Live the High King!"))
	%Done.grab_focus()
	_arena.start_sound()
	_crowd.settle(_arena.ground(), _arena.doors(), _arena.props(), _arena.stories)
	_crowd.kings = [$HighKing.position, $HighKing.position]
	_crowd.wander_in(GOBLINS)
	Sound.play(&"fanfare_king")
	_on_cheer_timeout.call_deferred()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		_on_done_pressed()


func _on_cheer_timeout() -> void:
	Clearance.make(_crowd)
	_crowd.on_match_end(0)
	_court.pick_random().react(MOODS.pick_random())
	$Cannons.propagate_call(&"burst")


func _on_done_pressed() -> void:
	Stage.go(MAP)
