class_name FaceUpCards
extends Node2D
## The cards that a charm has turned face up: the rival's over his fan, and an eye on the player's.

const EYE := preload("res://scenes/duel/charms/seen_badge.tscn")
const CARD_SCALE := 0.56
## The rival's lie from here leftwards, a step apart.
const FIRST_SPOT := Vector2(58, 2)
const STEP := Vector2(-46, 0)

@export var hand: Hand
@export var rival: BackFan


## Shows exactly [param codes] face up, in the player's [param own] hand or in the rival's.
func show_cards(own: bool, codes: Array, seconds: float) -> void:
	if own:
		_badge(codes)
		return
	var shown := get_children().map(func(card: Card) -> String: return card.code)
	for card: Node in get_children():
		card.free()
	for place: int in range(codes.size() - 1, -1, -1):
		var card := Card.create(codes[place])
		add_child(card)
		card.fly_to(rival.position + FIRST_SPOT + STEP * place, 10.0 - 9.0 * place, CARD_SCALE, 0.0)
		card.flip(true, 0.0 if card.code in shown else seconds)


func _badge(codes: Array) -> void:
	for card: Card in hand.cards():
		if card.code in codes and not card.has_node(^"SeenBadge"):
			card.add_child(EYE.instantiate())
		elif card.code not in codes and card.has_node(^"SeenBadge"):
			card.get_node(^"SeenBadge").free()
