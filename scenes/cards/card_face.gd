class_name CardFace
extends Node2D
## Draws the printed side of a card about the node's origin: paper, picture, pips and indices.

## The paper's rectangle, with the clear margin that keeps a turned card's edge smooth.
const SHEET := Rect2(-64, -89, 128, 178)
const PAPER := preload("res://assets/cards/paper.svg")
const SUITS := preload("res://assets/cards/suits.svg")
const PICTURES := "res://assets/cards/faces/%s.svg"

## Ink by suit, in the order of [constant CardNames.SUIT_LETTERS].
const TWO_COLOURS: Array[Color] = [
	Color("#261833"), Color("#c8283a"), Color("#c8283a"), Color("#261833")
]
const FOUR_COLOURS: Array[Color] = [
	Color("#0b6b2c"), Color("#0b55c4"), Color("#c8142c"), Color("#120a1a")
]

## The first cell of each row of the suit sheet; the four suits follow it to the right.
const INDEX_CELL := Rect2(0, 0, 36, 36)
const PIP_CELL := Rect2(0, 36, 56, 56)
const EMBLEM_CELL := Rect2(0, 92, 120, 120)
const FILIGREE_CELL := Rect2(0, 212, 120, 120)

const INDEX_AT := Vector2(-46.8, -60)
const INDEX_FONT_PIXELS := 26
const INDEX_MOST_WIDTH_PIXELS := 21.0
const EMBLEM_AT := Vector2(0, 22)
const EMBLEM_PIXELS := 60.0
## From the middle to the outermost pips.
const PIP_REACH := Vector2(22, 52)
## Pips by rank, in units of [constant PIP_REACH]. One off the middle column stands for a pair.
const PIPS: Dictionary[int, Array] = {
	2: [Vector2(0, -0.8), Vector2(0, 0.8)],
	3: [Vector2(0, -0.95), Vector2(0, 0), Vector2(0, 0.95)],
	4: [Vector2(1, -0.85), Vector2(1, 0.85)],
	5: [Vector2(1, -0.85), Vector2(0, 0), Vector2(1, 0.85)],
	6: [Vector2(1, -1), Vector2(1, 0), Vector2(1, 1)],
	7: [Vector2(1, -1), Vector2(0, -0.5), Vector2(1, 0), Vector2(1, 1)],
	8: [Vector2(1, -1), Vector2(0, -0.5), Vector2(1, 0), Vector2(0, 0.5), Vector2(1, 1)],
	9: [Vector2(1, -1.05), Vector2(1, -0.35), Vector2(0, 0), Vector2(1, 0.35), Vector2(1, 1.05)],
	10:
	[
		Vector2(1, -1.05),
		Vector2(0, -0.7),
		Vector2(1, -0.35),
		Vector2(1, 0.35),
		Vector2(0, 0.7),
		Vector2(1, 1.05),
	],
}

## The card to draw; nothing is drawn for a code that names none.
var code: String = "":
	set(value):
		if value == code:
			return
		code = value
		var has_pips := PIPS.has(CardNames.rank_of(code))
		_sheet = PAPER
		if CardNames.is_card(code) and not has_pips:
			_sheet = Kept.resource(PICTURES % code.to_lower())
		queue_redraw()

var _sheet: Texture2D = PAPER


## The paths of the cards that have a picture in place of pips.
static func pictures() -> Array:
	var folder := PICTURES.get_base_dir()
	return Array(ResourceLoader.list_directory(folder)).map(
		func(file: String) -> String: return folder.path_join(file)
	)


func _ready() -> void:
	Prefs.changed.connect(queue_redraw)


func _draw() -> void:
	draw_texture_rect(PAPER, SHEET, false)
	if _sheet != PAPER:
		draw_texture_rect(_sheet, SHEET, false)
	var rank := CardNames.rank_of(code)
	if rank == 0:
		return
	if rank == CardNames.ACE:
		_draw_suit(EMBLEM_CELL, EMBLEM_AT, EMBLEM_PIXELS, ink())
		_draw_suit(FILIGREE_CELL, EMBLEM_AT, EMBLEM_PIXELS, Color.WHITE)
	var pip_pixels := 38.0 if rank < 4 else (29.0 if rank < 9 else 26.0)
	for pip: Vector2 in PIPS.get(rank, []):
		_draw_suit(PIP_CELL, pip * PIP_REACH, pip_pixels, ink(), pip.y > 0.0)
		if pip.x != 0.0:
			_draw_suit(PIP_CELL, pip * PIP_REACH * Vector2(-1, 1), pip_pixels, ink(), pip.y > 0.0)
	var under_index := INDEX_AT + Vector2(0, 11)
	_draw_suit(INDEX_CELL, under_index, 19.0, ink())
	_draw_suit(INDEX_CELL, -under_index, 19.0, ink(), true)
	_draw_indices(CardNames.index(rank))


## The colour that this card's suit is printed in, under the player's settings.
func ink() -> Color:
	return (FOUR_COLOURS if Prefs.four_colour_suits else TWO_COLOURS)[CardNames.suit_of(code)]


func _draw_suit(cell: Rect2, at: Vector2, pixels: float, tint: Color, upturned := false) -> void:
	cell.position.x = cell.size.x * CardNames.suit_of(code)
	draw_set_transform(at, PI if upturned else 0.0, Vector2.ONE * pixels)
	draw_texture_rect_region(SUITS, Rect2(-0.5, -0.5, 1, 1), cell, tint)


## Glyphs are drawn at twice their size and halved, which keeps them crisp on a turned card.
func _draw_indices(text: String) -> void:
	var pixels := INDEX_FONT_PIXELS * 2
	var width := font().get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, pixels).x
	var squeeze := Vector2(minf(0.5, INDEX_MOST_WIDTH_PIXELS / width), 0.5)
	for side: float in [1.0, -1.0]:
		draw_set_transform(INDEX_AT * side, 0.0, squeeze * side)
		var start := Vector2(-width / 2.0, 0)
		draw_string(font(), start, text, HORIZONTAL_ALIGNMENT_LEFT, -1, pixels, ink())


## The font of ranks. It comes from the Theme, since a fresh clone has no font file to preload.
static func font() -> Font:
	return ThemeDB.get_project_theme().get_font(&"font", &"HeadingLabel")
