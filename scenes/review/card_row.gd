class_name ReviewCardRow
extends Control
## Cards as large as this Control allows, in one row or two, with every corner showing.

## The part of a card that tells its rank and suit.
const CORNER := Vector2(32, 64)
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
	var count := _cards.filter(func(card: Card) -> bool: return card.visible).size()
	var rows := 2 if _zoom(count, 2) > _zoom(count, 1) else 1
	var across := ceili(float(count) / rows)
	var zoom := _zoom(count, rows)
	var width := Card.SIZE.x * zoom
	var gaps := maxi(across - 1, 1)
	var stride := Vector2(minf(width + GAP, (size.x - width) / gaps), CORNER.y * zoom)
	for index: int in count:
		var cell := Vector2(index % across, floori(float(index) / across))
		var place := cell - Vector2(across - 1, rows - 1) / 2.0
		var card := _cards[index]
		card.scale = Vector2.ONE * zoom
		card.centre = size / 2.0 + place * stride
		card.rotation_degrees = place.x * minf(FAN_DEGREES, WIDEST_FAN_DEGREES / gaps)


## The largest scale at which every card's corner shows.
func _zoom(count: int, rows: int) -> float:
	var overlaps := Vector2(maxi(ceili(float(count) / rows) - 1, 0), rows - 1)
	var fit := size / (Card.SIZE + CORNER * overlaps)
	return minf(fit.x, fit.y)
