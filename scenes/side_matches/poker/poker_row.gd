class_name PokerRow
extends Node2D
## One King's five cards, in a row about this node.

const PICKED_RISE := Vector2(0.0, -22.0)
const PICK_SECONDS: float = 0.12
const IN_THE_DECK: float = 0.05  ## A card's scale in the dealer's hand.

## The distance from one card's middle to the next.
@export var step: float = 108.0
@export var card_scale: float = 1.0
## Where cards come from and go back to.
@export var dealer := Vector2.ZERO

var cards: Array[Card] = []


func _ready() -> void:
	cards.assign(get_children())


## Lays out [param hand] at once, or with null five backs.
func lay(hand: Variant) -> void:
	for index: int in cards.size():
		_put(index, hand, 0.0)


## Deals the cards at [param places] from [param hand], which is null if it is secret.
## Any cards already there first go back to the dealer.
func deal(places: Array, hand: Variant, timeline: BeatTimeline, seconds: float) -> void:
	var flight := seconds * 0.3
	for order: int in places.size():
		var card := cards[places[order]]
		var delay := seconds * 0.08 * order + (flight if card.visible else 0.0)
		card.picked = false
		card.fly_to(dealer, 0.0, IN_THE_DECK, flight if card.visible else 0.0)
		timeline.cue(delay, _put.bind(places[order], hand, flight))
		timeline.sound(delay, &"card_draw")


## Turns [param hand] face up, a card at a time.
func reveal(hand: Array, timeline: BeatTimeline, seconds: float) -> void:
	var each := seconds / cards.size()
	for index: int in cards.size():
		cards[index].code = hand[index]
		timeline.cue(each * index, cards[index].flip.bind(true, each))


## Raises and ticks the card at [param index], or puts it back.
func pick(index: int, picked: bool) -> void:
	cards[index].picked = picked
	var place := _home(index) + (PICKED_RISE if picked else Vector2.ZERO)
	cards[index].fly_to(place, 0.0, card_scale, PICK_SECONDS)


## Takes every card away.
func clear() -> void:
	for card: Card in cards:
		card.hide()


func _put(index: int, hand: Variant, seconds: float) -> void:
	var card := cards[index]
	card.code = "" if hand == null else hand[index]
	card.face_up = hand != null
	card.picked = false
	card.show()
	card.fly_to(_home(index), 0.0, card_scale, seconds)


func _home(index: int) -> Vector2:
	return Vector2(step * (index - (cards.size() - 1) / 2.0), 0.0)
