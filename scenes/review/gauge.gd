class_name ReviewGauge
extends Control
## A chance as a bar, with a peg at the chance where the better choice changes.

const BAR_HEIGHT := 26.0
const RIM := 3.0
const FILL_SECONDS := 0.25
const PEG: PackedVector2Array = [Vector2(0, -4), Vector2(9, 9), Vector2(-9, 9)]

@export var track: StyleBox
@export var fill: StyleBoxFlat
## The fill's colour, by the chance.
@export var heat: Gradient

var _needed := -1.0
var _peg_words := ""
var _filling: Tween
var _shown := 0.0:
	set(value):
		_shown = value
		queue_redraw()


func _get_minimum_size() -> Vector2:
	return Vector2(0.0, BAR_HEIGHT + 18.0 + get_theme_font_size(&"font_size", &"InkNote"))


func _draw() -> void:
	var bar := Rect2(0.0, 0.0, size.x, BAR_HEIGHT)
	var inside := bar.grow(-RIM)
	draw_style_box(track, bar)
	fill.bg_color = heat.sample(_shown)
	draw_style_box(fill, Rect2(inside.position, inside.size * Vector2(_shown, 1.0)))
	for tenth: int in range(1, 10):
		var x := lerpf(inside.position.x, inside.end.x, tenth / 10.0)
		draw_line(Vector2(x, inside.end.y - 6.0), Vector2(x, inside.end.y), Palette.INK, 2.0)
	if _needed >= 0.0:
		_draw_peg(lerpf(inside.position.x, inside.end.x, _needed))


## Fills to [param chance]. A [param needed] below 0 has no peg; [param peg_words] go under it.
func show_chance(chance: float, needed: float, peg_words: String) -> void:
	_peg_words = peg_words
	_needed = needed
	accessibility_name = _peg_text() if needed >= 0.0 else ""
	if _filling:
		_filling.kill()
	_filling = create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	_filling.tween_property(self, ^"_shown", chance, 0.0 if Prefs.reduced_motion else FILL_SECONDS)


func _peg_text() -> String:
	return tr(_peg_words).format({"chance": roundi(_needed * 100.0)})


func _draw_peg(x: float) -> void:
	draw_line(Vector2(x, 0.0), Vector2(x, BAR_HEIGHT), Palette.INK, 8.0)
	draw_line(Vector2(x, RIM), Vector2(x, BAR_HEIGHT), Palette.PARCHMENT, 3.0)
	draw_colored_polygon(Transform2D(0.0, Vector2(x, BAR_HEIGHT)) * PEG, Palette.INK)
	var font := get_theme_font(&"font", &"InkNote")
	var pixels := get_theme_font_size(&"font_size", &"InkNote")
	var text := _peg_text()
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, pixels).x
	var start := Vector2(clampf(x - width / 2.0, 0.0, size.x - width), BAR_HEIGHT + 8.0 + pixels)
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, pixels, Palette.INK)
