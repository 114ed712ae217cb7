class_name HandSelection
extends Node
## Which cards of a fan are chosen for the next play.

## Emitted when the chosen cards have changed.
signal changed

@export var fan: CardFan

## How many cards may be chosen. With one, a new choice replaces the old.
var most := 0
## The chosen cards, in the fan's order.
var cards: Array[Card] = []


## The codes of the chosen cards.
func codes() -> Array[String]:
	var found: Array[String] = []
	for card: Card in cards:
		found.append(card.code)
	return found


## Chooses exactly [param wanted].
func choose(wanted: Array[Card]) -> void:
	var chosen := fan.cards.filter(wanted.has)
	if chosen == cards:
		return
	for card: Card in cards + wanted:
		card.picked = card in chosen
	cards.assign(chosen)
	changed.emit()


## Takes [param card] out of the choice, if it is in it.
func drop(card: Card) -> void:
	choose(cards.filter(func(other: Card) -> bool: return other != card))


## Chooses [param card] or puts it back, as the player asks; a card too many shakes its head.
func toggle(card: Card) -> void:
	if card.picked:
		drop(card)
		Sound.play(&"card_return")
	elif most == 1 or cards.size() < most:
		choose(along_with(card))
		Sound.play(&"card_lift", 0.94 + 0.06 * cards.size())
	else:
		card.play_effect(&"refuse")
		Sound.play(&"ui_error")


## [param card] together with the chosen cards or, where that would be too many, alone.
func along_with(card: Card) -> Array[Card]:
	var room := card.picked or cards.size() < most
	return fan.cards.filter(
		func(other: Card) -> bool: return other == card or (room and other.picked)
	)
