@tool
class_name ArenaGuides
extends Node2D
## Outlines, in the editor and the preview, the space that cards, Kings and controls will cover,
## and names the marks that a designer may drag.

## What a 16:9 window shows. Other shapes show more, as far as the pictures reach.
const SCREEN: Rect2 = Rect2(0, 0, 1280, 720)
## What a duel covers. Goblins keep out of it, and props should.
const COVERED: Dictionary[String, Rect2] = {
	"Opponent's plate": Rect2(16, 14, 240, 92),
	"Claim": Rect2(440, 4, 400, 58),
	"Tracker": Rect2(1024, 14, 240, 80),
	"Opponent": Rect2(480, 66, 320, 264),
	"Deck": Rect2(246, 364, 104, 160),
	"Played card": Rect2(580, 350, 120, 160),
	"Discard": Rect2(933, 366, 104, 160),
	"Your King": Rect2(16, 450, 226, 256),
	"Hand": Rect2(370, 560, 540, 160),
	"Buttons": Rect2(1004, 560, 260, 146),
}
const COLOUR: Color = Color("6fe3ff")
const MARK_COLOUR: Color = Color("c8ff80")
const FONT_SIZE: int = 16
## How often the editor looks for a change in the arena.
const RECHECK_SECONDS: float = 0.5

var _since_check: float = 0.0
var _warnings := PackedStringArray()

@onready var _arena := get_parent() as Arena


func _ready() -> void:
	set_process(_is_being_edited())
	if not Engine.is_editor_hint():
		hide()


## Godot tells nobody when a child is dragged or given a texture, so the arena is polled.
func _process(delta: float) -> void:
	_since_check += delta
	if _since_check < RECHECK_SECONDS:
		return
	_since_check = 0.0
	queue_redraw()
	var warnings := ArenaCheck.warnings(_arena)
	if warnings != _warnings:
		_warnings = warnings
		_arena.update_configuration_warnings()


func _draw() -> void:
	if Engine.is_editor_hint() and not _is_being_edited():
		return
	draw_rect(SCREEN, Color.WHITE, false, 2.0)
	for what: String in COVERED:
		var rect := COVERED[what]
		draw_rect(rect, Color(COLOUR, 0.12))
		draw_rect(rect, COLOUR, false, 2.0)
		_write(what, rect.position + Vector2(6, FONT_SIZE + 2), COLOUR)
	if not ArenaCheck.faults(_arena).is_empty():
		return
	var ground := _arena.ground()
	draw_polyline(ground + ground.slice(0, 1), MARK_COLOUR, 2.0)
	for door: Vector2 in _arena.doors():
		_mark("Door", door)
	for seat: Marker2D in _arena.seats(Arena.MOST_OPPONENTS):
		_mark("Seat", seat.position)
	_mark("Royal", _arena.royal_mark())


## The name of what covers [param point], or "" if nothing does.
static func cover_at(point: Vector2) -> String:
	for what: String in COVERED:
		if COVERED[what].has_point(point):
			return what
	return ""


## False where the arena is only a part of the scene in the editor, as on the title screen.
func _is_being_edited() -> bool:
	return Engine.is_editor_hint() and get_tree().edited_scene_root == _arena


func _mark(what: String, point: Vector2) -> void:
	draw_circle(point, 7.0, MARK_COLOUR, false, 2.0)
	_write(what, point + Vector2(12, 6), MARK_COLOUR)


func _write(text: String, at: Vector2, colour: Color) -> void:
	var font := ThemeDB.fallback_font
	draw_string_outline(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, 5, Palette.INK)
	draw_string(font, at, text, HORIZONTAL_ALIGNMENT_LEFT, -1, FONT_SIZE, colour)
