class_name Hand
extends Control
## The player's cards, fanned in this control's rectangle. [HandPlay] takes the input.
##
## It holds no rule: [method allow] says how many cards may go, and [signal played] only asks.

## Emitted when the player puts cards down. The hand has locked itself by then, and the cards go
## home unless [method release] takes them within a moment.
signal played(codes: Array[String])

const DEALT_FROM_SCALE := 0.7

## Where cards are played. The hand shows it while a play is allowed.
@export var target: DropZone:
	set(zone):
		target = zone
		if is_node_ready():
			_play.target = zone

var _marked_rank := 0

@onready var _fan: CardFan = $Fan
@onready var _selection: HandSelection = $Selection
@onready var _play: HandPlay = $Play


func _ready() -> void:
	_play.target = target


func _has_point(point: Vector2) -> bool:
	return is_node_ready() and _fan.card_at(point) != null


## Makes the hand hold exactly [param codes], at once. Cards that stay keep their selection.
func show_cards(codes: Array) -> void:
	for card: Card in cards():
		if card.code not in codes:
			_remove(card)
			card.queue_free()
	for code: String in codes:
		_add(code)
	_fan.settle()


## Flies a new card in from [param from_global], a point of the world, and turns it face up.
func deal(code: String, from_global: Vector2, seconds: float) -> void:
	var card := _add(code)
	if not card or seconds <= 0.0:
		return
	var home := _fan.layout.poses[_fan.cards.find(card)]
	var start := make_canvas_position_local(get_viewport().canvas_transform * from_global)
	card.fly_to(start, 0.0, DEALT_FROM_SCALE, 0.0)
	card.motion.fly(home, seconds)
	card.face_up = false
	card.flip(true, minf(seconds, Card.SUSPENSE_FROM_SECONDS * 0.9))
	Sound.play(&"card_draw")


## Hands a card over to [param table] (by default the hand's parent), keeping its place on screen.
## The caller owns it from then on. Null when the hand holds no such card.
func release(code: String, table: Node = null) -> Card:
	var card := _fan.find(code)
	if not card:
		return null
	var pose := card.get_global_transform_with_canvas().translated_local(Card.SIZE / 2.0)
	_remove(card)
	(table if table else get_parent()).add_child(card)
	var table_to_screen := card.get_global_transform_with_canvas()
	table_to_screen *= card.get_transform().affine_inverse()
	card.motion.fly(table_to_screen.affine_inverse() * pose, 0.0)
	card.marked = false
	card.z_index = z_index
	return card


## Marks the cards of the claimed [param rank], now and as they arrive; 0 marks none.
func mark(rank: int) -> void:
	_marked_rank = rank
	for card: Card in _fan.cards:
		card.marked = _is_of_marked_rank(card.code)


## Lets the player put down up to [param most] cards, and takes the focus; 0 locks the hand.
func allow(most: int) -> void:
	_play.allow(most)


## Lets the player pick one card ahead of the turn. It stays picked when [method allow] follows.
func allow_picking() -> void:
	_play.allow_picking()


## Moves the cursor of the keyboard and gamepad to [param card].
func point_at(card: Card) -> void:
	_play.keys.point_at(card)
	_play.show_cursor()


## The code of the card that is being carried, pointed at or picked; empty if there is none.
func considered() -> String:
	for card: Card in _fan.carried + [_fan.raised] + _selection.cards:
		if card:
			return card.code
	return ""


## The codes of the cards chosen for the next play, in the hand's order.
func selected() -> Array[String]:
	return _selection.codes()


## The cards held, in order. They remain the hand's.
func cards() -> Array[Card]:
	return _fan.cards.duplicate()


func _add(code: String) -> Card:
	if not CardNames.is_card(code):
		push_error('A hand cannot hold "%s": write a code like "KH", "TS" or "RESET".' % code)
		return null
	if _fan.find(code):
		return null
	var card := Card.create(code)
	card.face_up = true
	card.marked = _is_of_marked_rank(code)
	_fan.add(card)
	_play.show_cursor()
	return card


func _remove(card: Card) -> void:
	_play.let_go_of(card)
	_fan.remove(card)
	_play.show_cursor()


func _is_of_marked_rank(code: String) -> bool:
	return _marked_rank != 0 and CardNames.rank_of(code) == _marked_rank


func _on_offered(codes: Array[String]) -> void:
	played.emit(codes)
