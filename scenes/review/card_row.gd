class_name ReviewCardRow
extends Control
## A row of cards as tall as this Control, overlapped as far as it takes to fit its width.

const GAP := 6.0
const FAN_DEGREES := 2.5
const WIDEST_FAN_DEGREES := 14.0

var _cards: Array[Card] = []


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED:
		_lay_out()


## Shows [param codes], with a star on those of [param rank]. A "" lies face down under its seal.
func show_cards(codes: Array, rank: int) -> void:
	while _cards.size() < codes.size():
		_cards.append(Card.create())
		_cards[-1].mouse_filter = MOUSE_FILTER_IGNORE
		add_child(_cards[-1])
	for index: int in _cards.size():
		var card := _cards[index]
		card.visible = index < codes.size()
		if card.visible:
			card.code = codes[index]
			card.face_up = not card.code.is_empty()
			card.marked = rank != 0 and CardNames.rank_of(card.code) == rank
			card.stamp(0 if card.face_up else rank, 0.0)
	_lay_out()


## Has the cards land with a little bounce.
func greet() -> void:
	for card: Card in _cards:
		card.play_effect(&"land")


func _lay_out() -> void:
	var shown := _cards.filter(func(card: Card) -> bool: return card.visible)
	var zoom := size.y / Card.SIZE.y
	var width := Card.SIZE.x * zoom
	var gaps := maxi(shown.size() - 1, 1)
	var stride := minf(width + GAP, (size.x - width) / gaps)
	for index: int in shown.size():
		var card: Card = shown[index]
		var place := index - (shown.size() - 1) / 2.0
		card.scale = Vector2.ONE * zoom
		card.centre = size / 2.0 + Vector2(place * stride, 0.0)
		card.rotation_degrees = place * minf(FAN_DEGREES, WIDEST_FAN_DEGREES / gaps)
