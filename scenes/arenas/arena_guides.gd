@tool
class_name ArenaGuides
extends Node2D
## Outlines, in the editor and the preview, the space that cards, Kings and controls will cover.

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
const FONT_SIZE: int = 16
## How often the editor looks for a change in the arena's warnings.
const RECHECK_SECONDS: float = 1.0

var _since_check: float = 0.0
var _warnings := PackedStringArray()


func _ready() -> void:
	set_process(Engine.is_editor_hint())
	if not Engine.is_editor_hint():
		hide()


## Godot tells nobody when a child is dragged or given a texture, so the warnings are polled.
func _process(delta: float) -> void:
	_since_check += delta
	var arena := get_parent() as Arena
	if _since_check < RECHECK_SECONDS or arena == null:
		return
	_since_check = 0.0
	var warnings := ArenaCheck.warnings(arena)
	if warnings != _warnings:
		_warnings = warnings
		arena.update_configuration_warnings()


func _draw() -> void:
	draw_rect(SCREEN, Color.WHITE, false, 2.0)
	var font := ThemeDB.fallback_font
	for what: String in COVERED:
		var rect := COVERED[what]
		draw_rect(rect, Color(COLOUR, 0.12))
		draw_rect(rect, COLOUR, false, 2.0)
		var corner := rect.position + Vector2(6, FONT_SIZE + 2)
		draw_string_outline(font, corner, what, 0, -1, FONT_SIZE, 5, Palette.INK)
		draw_string(font, corner, what, 0, -1, FONT_SIZE, COLOUR)


## The name of what covers [param point], or "" if nothing does.
static func cover_at(point: Vector2) -> String:
	for what: String in COVERED:
		if COVERED[what].has_point(point):
			return what
	return ""
