class_name TableCards
extends Node2D
## Base of a game's cards on the table: the player's hand, and the loose cards in flight.

@onready var hand: Hand = $Hand
@warning_ignore("unused_private_class_variable")  # Each game's cards use it.
@onready var _cues: Cues = %Cues


## A face-down card lying [param at] a point, at [param size] times its full size.
func _new_card(at: Vector2, size: float) -> Card:
	var card := Card.create()
	card.z_index = hand.z_index
	add_child(card)
	card.fly_to(at, 0.0, size, 0.0)
	return card
