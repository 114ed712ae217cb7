class_name KingPortrait
extends Control
## A living head and shoulders in a gilt frame: the largest square that fits this Control.
##
## The King is drawn in a viewport of as many pixels as the frame covers on screen, which crops him
## and keeps his art sharp at any size.

const BACKDROPS: Dictionary[String, Color] = {
	"harold": Color("5aa7d6"),
	"steve": Color("6a5a9c"),
	"mike": Color("c9803f"),
	"greg": Color("2f8d78"),
	"goblin-king": Color("c8423f"),
	"judge": Color("4468b0"),
	"player": Color("d98a3a"),
}
const PIXELS := Vector2i(16, 2048)  ## The least and most that the viewport measures a side.
const PIXEL_STEP: int = 32  ## A frame that is being scaled redraws its art only this often.

## Whom it shows: an id for [method King.summon].
@export var character: String = "player":
	set(value):
		var changed := value != character
		character = value
		if changed and is_node_ready():
			_seat()

## The sitter, for [method King.talk], [method King.line] and [method King.set_sooty].
var king: King

var _first_mood: StringName = &"idle"

@onready var _studio: SubViewport = $Studio
@onready var _picture: TextureRect = $Picture


func _ready() -> void:
	_picture.texture = _studio.get_texture()
	_seat()
	king.act(_first_mood)


func _process(_delta: float) -> void:
	var on_screen := get_global_transform_with_canvas().get_scale() * get_viewport().get_oversampling()
	var side := minf(size.x, size.y) * absf(on_screen.y)
	var pixels := clampi(ceili(side / PIXEL_STEP) * PIXEL_STEP, PIXELS.x, PIXELS.y)
	if pixels != _studio.size.x:
		_studio.size = Vector2i(pixels, pixels)


## Has the sitter act a mood: see [method King.act].
func act(mood: StringName) -> void:
	if king == null:
		_first_mood = mood
	else:
		king.act(mood)


func _seat() -> void:
	if king != null:
		king.queue_free()
	king = King.summon(character)
	king.at_table = false
	%Seat.add_child(king)
	(%Backdrop as Sprite2D).self_modulate = BACKDROPS[king.character]
