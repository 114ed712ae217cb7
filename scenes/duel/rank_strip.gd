class_name RankStrip
extends Control
## Every rank of the deck in a row, each over four pips for the copies that the player knows of.
##
## Its letters and pips grow with its height, and each kind of pip has a shape as well as a colour.

enum Pip { IN_HAND, REVEALED, PLAYED, UNKNOWN }

const COPIES := 4
const COLOURS: Array[Color] = [Palette.GOLD, Color("ff7d7d"), Color("8fd0ff"), Color("6b5680")]
## The share of the height that the letters take.
const LETTER_SHARE := 0.46

@export var highlight: StyleBox

var _ranks: Array = []
var _claim: int = 0


## Draws a [param pip] on [param canvas].
static func draw_pip(canvas: CanvasItem, pip: Pip, at: Vector2, radius: float) -> void:
	var colour := COLOURS[pip]
	match pip:
		Pip.IN_HAND:
			canvas.draw_rect(Rect2(at, Vector2.ZERO).grow(radius * 0.9), colour)
		Pip.REVEALED:
			for arm: Vector2 in [Vector2(0.8, 0.8), Vector2(0.8, -0.8)]:
				canvas.draw_line(at - arm * radius, at + arm * radius, colour, radius * 0.7)
		Pip.PLAYED:
			canvas.draw_rect(
				Rect2(at, Vector2.ZERO).grow(radius * 0.7), colour, false, radius * 0.5
			)
		Pip.UNKNOWN:
			canvas.draw_rect(Rect2(at, Vector2.ZERO).grow(radius * 0.35), colour)


func _draw() -> void:
	var font := get_theme_font(&"font", &"ValueLabel")
	var column := Vector2(size.x / maxi(1, _ranks.size()), size.y)
	var letter := size.y * LETTER_SHARE
	var font_size := int(minf(letter * 0.9, column.x * 0.8))
	var step := minf((size.y - letter) / 2.0 - 1.0, column.x * 0.43)
	for place: int in _ranks.size():
		var count: Dictionary = _ranks[place]
		var left := place * column.x
		var pips := _pips(count.known)
		var colour := Palette.PARCHMENT if Pip.UNKNOWN in pips else COLOURS[Pip.REVEALED]
		if count.rank == _claim:
			draw_style_box(highlight, Rect2(Vector2(left, 0.0), column))
		var index := CardNames.index(count.rank)
		var start := Vector2(left - column.x, letter * 0.85)
		draw_string(
			font, start, index, HORIZONTAL_ALIGNMENT_CENTER, column.x * 3, font_size, colour
		)
		for copy: int in COPIES:
			var cell := Vector2(copy % 2 - 0.5, floori(copy / 2.0) + 0.6) * step
			draw_pip(self, pips[copy], Vector2(left + column.x / 2.0, letter) + cell, step * 0.42)


## Shows a view's [param ranks], with the [param claim] picked out unless it is 0.
func show_ranks(ranks: Array, claim: int) -> void:
	_ranks = ranks
	_claim = claim
	var words := PackedStringArray()
	for count: Dictionary in ranks:
		var known := COPIES - _pips(count.known).count(Pip.UNKNOWN)
		if known > 0:
			words.append(CardNames.many(count.rank, known))
	accessibility_name = tr("You know of: %s") % ", ".join(words)
	queue_redraw()


func _pips(known: Dictionary) -> Array[Pip]:
	var pips: Array[Pip] = []
	var counts := [known.in_hand, known.revealed, known.played, COPIES]
	for pip: Pip in Pip.values():
		for _copy: int in counts[pip]:
			pips.append(pip)
	return pips.slice(0, COPIES)
