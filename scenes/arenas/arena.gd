@tool
class_name Arena
extends Node2D
## A place to play: scenery, a table, and the marks that Kings, goblins and royals go by.
##
## An arena inherits base_arena.tscn and is saved as scenes/arenas/ID/arena.tscn. It shows and
## never rules. See docs/arenas.md.

## The most opponents that a table seats.
const MOST_OPPONENTS: int = 5
## What an arena or an entrance that is run by itself (F6) is shown in.
const PREVIEW: String = "res://scenes/arenas/preview/preview.tscn"

@export_group("Picker")
## The name that players see.
@export var title: String = ""
## One sentence under the name.
@export_multiline var blurb: String = ""
## A 16:9 picture. The preview (F6) has a button that takes one.
@export var thumbnail: Texture2D

@export_group("Sound")
## The looping tune.
@export var music: AudioStream
## The looping sound of the place.
@export var ambience: AudioStream

@export_group("Colours")
## Stands for this arena in menus.
@export var accent: Color = Color("f2b93b")
## Multiplied into the Kings, so that they sit in this arena's light.
@export var light_tint: Color = Color.WHITE

@export_group("Shows")
## Royal entrances that replace the usual ones here, each for the rank that it names.
@export var entrances: Array[PackedScene] = []
## Goblin stories that are told only here.
@export var stories: Array[Script] = []

## Why this arena stands in for the one asked for; empty when it does not. See [method Arenas.open].
var fallback_message: String = ""

var _pokes: int = 0


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	if has_node("Ground"):
		$Ground.hide()
	if get_tree().current_scene == self:
		load(PREVIEW).instantiate().surround(self)


## The keyboard and the gamepad poke each thing in turn.
func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"poke"):
		poke_next()


func _get_configuration_warnings() -> PackedStringArray:
	return ArenaCheck.warnings(self)


## The outline of where goblins may stand. Like every point below, it is in the arena's own space.
func ground() -> PackedVector2Array:
	var area: Polygon2D = $Ground
	return area.transform * area.polygon


## Where goblins come in and go out.
func doors() -> PackedVector2Array:
	var points := PackedVector2Array()
	for door: Node2D in $Doors.find_children("*", "Node2D", false, false):
		points.append($Doors.transform * door.position)
	return points


## What goblins visit: Sprite2Ds on the table, each with its origin at its foot.
func props() -> Array[Node2D]:
	var found: Array[Node2D] = []
	found.assign($Props.find_children("*", "Sprite2D", false, false))
	return found


## Where [param opponents] Kings sit, from left to right. A marker's scale is its King's.
func seats(opponents: int) -> Array[Marker2D]:
	var found: Array[Marker2D] = []
	for seat: String in seat_names(opponents):
		found.append($Seats.get_node(seat))
	return found


## Where a royal stands to make an entrance.
func royal_mark() -> Vector2:
	return $RoyalMark.position


## Starts this arena's tune and ambience.
func start_sound() -> void:
	Sound.music(music, ambience)


## Pokes the next of its [Pokeable]s, if it has any.
func poke_next() -> void:
	var things := find_children("*", "Pokeable")
	if not things.is_empty():
		things[_pokes % things.size()].poke()
		_pokes += 1


## The children of Seats that a table of [param opponents] uses.
static func seat_names(opponents: int) -> PackedStringArray:
	match clampi(opponents, 1, MOST_OPPONENTS):
		1:
			return ["Duel"]
		2:
			return ["Left", "Right"]
		3:
			return ["Left", "Middle", "Right"]
		4:
			return ["FarLeft", "Left", "Right", "FarRight"]
	return ["FarLeft", "Left", "Middle", "Right", "FarRight"]
