extends Control
## A chapter's picture, posed with the game's own cards, Kings and goblins.
##
## A Card's [code]seal[/code] metadata stamps it with that rank; a King's [code]mood[/code] is held.


func _ready() -> void:
	for card: Node in get_children():
		if card.has_meta(&"seal"):
			(card as Card).stamp(card.get_meta(&"seal"), 0.0)
	for king: King in $Seats.get_children():
		king.act(king.get_meta(&"mood", &"idle"))
