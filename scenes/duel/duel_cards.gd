class_name DuelCards
extends TableCards
## The cards of a duel and their journeys between deck, hands, centre and discard.

const CENTRE := Vector2(640, 436)
const CENTRE_SCALE := 0.94
const CENTRE_DEGREES := -3.0
## The share of a placing that the card spends in the air; the seal comes after.
const FLIGHT_SHARE := 0.55
## A draw and a discard have short beats, and take this many times as long, into the next one.
const DRAW_OVERRUN := 1.6
const DISCARD_OVERRUN := 2.0
## The share of a reveal that the card takes to turn, and the longest it may take.
const TURN_SHARE := 0.4
const LONGEST_TURN_SECONDS := 0.7

## The seat on this side of the table.
var near_seat: int = 0

var _centre: Card
var _fade: Tween

@onready var deck: CardPile = $Deck
@onready var discard: CardPile = $Discard
@onready var rival: BackFan = $Rival
## Stands in for the hand, for a watcher.
@onready var near: BackFan = $Near


## How much of a reveal of [param seconds] the card takes to turn.
static func turning_seconds(seconds: float) -> float:
	return minf(seconds * TURN_SHARE, LONGEST_TURN_SECONDS)


## Lays every card as [param view] says, at once.
func settle(view: Dictionary) -> void:
	hand.show_cards(view.hand)
	hand.mark(view.claim if view.claim else 0)
	deck.count = view.deck
	discard.count = view.discard
	rival.count = view.rival_cards
	near.count = view.cards[near_seat]
	if not view.placed:
		_drop_centre()
		return
	if _centre == null:
		_centre = _new_card(CENTRE, CENTRE_SCALE)
	_centre.face_up = false
	_centre.fly_to(CENTRE, CENTRE_DEGREES, CENTRE_SCALE, 0.0)
	_centre.stamp(view.claim, 0.0)


## Deals [param seat] a card from the deck: [param code], which is null if it is secret.
func draw_card(seat: int, code: Variant, seconds: float) -> void:
	deck.count = maxi(0, deck.count - 1)
	if code != null:
		hand.deal(code, deck.top_centre(), seconds)
		return
	var card := _new_card(deck.top_centre(), deck.card_scale)
	card.fly_to(_fan_of(seat).centre_global(), 0.0, BackFan.CARD_SCALE, seconds)
	if seconds > 0.0:
		Sound.play(&"card_draw")
	_fan_of(seat).count += 1
	_free_after(card, seconds)


## Moves a card of [param seat] face down to the centre: [param code], or null if it is secret.
func place(seat: int, code: Variant, rank: int, seconds: float) -> void:
	var flight := seconds * FLIGHT_SHARE
	_bring_to_centre(seat, code, flight)
	_centre.flip(false, flight)
	_cues.after(flight, _centre.stamp.bind(rank, flight / 2.0))


## Turns the centre card over: it is [param code].
func reveal(code: String, seconds: float) -> void:
	_centre.code = code
	_centre.flip(true, seconds)


## Moves the centre card to the discard, which then holds [param count].
func discard_centre(count: int, seconds: float) -> void:
	var flight := seconds * DISCARD_OVERRUN
	_centre.flip(false, flight * 0.8)
	_centre.fly_to(discard.top_centre(), randf_range(-12.0, 12.0), discard.card_scale, flight)
	_free_after(_centre, flight)
	_centre = null
	_cues.after(seconds, discard.set.bind(&"count", count))


## Moves a card of [param seat] straight to the discard: [param code], or null if it is secret.
func throw_away(seat: int, code: Variant, seconds: float) -> void:
	var card := _take_from_hand(seat, code)
	card.flip(false, seconds * 0.8)
	card.fly_to(discard.top_centre(), randf_range(-12.0, 12.0), discard.card_scale, seconds)
	_free_after(card, seconds)


## Flies a card, [param code] or a face-down one, [param from] one point [param to] another.
func pass_between(code: String, from: Vector2, to: Vector2, size: float, seconds: float) -> void:
	var card := _new_card(from, size)
	card.code = code
	card.face_up = not code.is_empty()
	card.fly_to(to, 20.0, size, seconds)
	_free_after(card, seconds)


## Slips a likeness of the centre card, [param code], out from under it and [param to] a sack.
func smuggle(code: String, to: Vector2, to_scale: float, seconds: float) -> void:
	var card := _new_card(CENTRE, CENTRE_SCALE * 0.8)
	card.code = code
	card.face_up = true
	if _centre:
		move_child(card, _centre.get_index())
	card.fly_to(to, -20.0, to_scale, seconds)
	_free_after(card, seconds)


## Fades the deck, the discard and the rival's hand out of a spill's way, or back in.
func fade_piles(out: bool, seconds: float) -> void:
	if _fade:
		_fade.kill()
	_fade = create_tween().set_parallel()
	for pile: Node2D in [deck, discard, rival]:
		_fade.tween_property(pile, ^"modulate:a", float(not out), seconds)


## Shuffles the discard into the deck, which then holds [param count].
func reshuffle(count: int, seconds: float) -> void:
	for i: int in mini(discard.count, 5):
		var card := _new_card(discard.top_centre(), discard.card_scale)
		var flight := seconds * (0.25 + 0.05 * i)
		card.fly_to(deck.top_centre(), 0.0, deck.card_scale, flight)
		_cues.after(flight, card.queue_free)
	discard.count = 0
	deck.count = count
	_cues.after(seconds * 0.45, deck.shuffle.bind(seconds * 0.55))


## Shows the Reset Card face up in the centre for [param seconds], and then burns it away.
func play_reset(seat: int, own: bool, seconds: float) -> void:
	var code: Variant = null
	if own:
		code = CardNames.RESET
	_bring_to_centre(seat, code, seconds * 0.3)
	reveal(CardNames.RESET, seconds * 0.3)
	var burn := _centre.create_tween()
	burn.tween_interval(seconds * 0.75)
	burn.tween_property(_centre, ^"modulate", Color(0.5, 0.12, 0.0, 0.0), seconds * 0.25)
	_cues.after(seconds, _drop_centre)


func _fan_of(seat: int) -> BackFan:
	return near if seat == near_seat else rival


func _take_from_hand(seat: int, code: Variant) -> Card:
	if code != null:
		return hand.release(code, self)
	_fan_of(seat).count -= 1
	return _new_card(_fan_of(seat).centre_global(), BackFan.CARD_SCALE)


func _bring_to_centre(seat: int, code: Variant, seconds: float) -> void:
	_drop_centre()
	_centre = _take_from_hand(seat, code)
	_centre.fly_to(CENTRE, CENTRE_DEGREES, CENTRE_SCALE, seconds)


func _free_after(card: Card, seconds: float) -> void:
	if seconds > 0.0:
		card.create_tween().tween_callback(card.queue_free).set_delay(seconds)
	else:
		card.queue_free()


func _drop_centre() -> void:
	if _centre:
		_centre.queue_free()
		_centre = null
