class_name BluffCards
extends TableCards
## The cards of Bluff and their journeys between deck, hands, centre and pile.

const CROSS := preload("res://scenes/bluff/cross.tscn")
const CENTRE := Vector2(640, 452)
const PLACED_SCALE := 0.74
const PLACED_STEP_PIXELS := 62.0
const PLACED_STEP_DEGREES := 6.0
const SHOWN_SCALE := 0.82
const SHOWN_STEP_PIXELS := 100.0
const LAY_OUT_SECONDS := 0.15
const FULL_DECK := 52
## The share of a play that its cards spend in the air; the seals come after.
const FLIGHT_SHARE := 0.5
## However many cards go to a rival, no more than this many are seen to fly.
const MOST_FLYING := 12

## Whether cards that were set aside lie on the table.
var shows_aside: bool = true

## The player's cards that lie face up in the centre, waiting for a rank to be named.
var laid_out: Array = []

## The cards of the latest play, from left to right.
var _placed: Array[Card] = []

@onready var _pile: CardPile = $Pile
@onready var _deck: CardPile = $Deck
@onready var _stake: Label = $Stake


## Lays every card as [param view] says, at once. On the player's [param own_turn], or with a
## claim to judge, the cards of the ranks in question are marked.
func settle(view: Dictionary, own_turn: bool) -> void:
	_pile.count = view.pile - view.placed
	_deck.count = view.aside
	_deck.caption = "Out of play" if view.rank_rule == "hold" else "Set aside"
	_deck.visible = shows_aside and view.aside > 0
	if laid_out:
		return
	hand.show_cards(view.hand)
	_mark(view.ranks if own_turn else [view.rank] if view.placed else [])
	if _placed.size() != view.placed:
		_clear_centre()
		for slot: int in view.placed:
			_placed.append(_new_card(CENTRE, PLACED_SCALE))
	for card: Card in _placed:
		_lay(card, 0.0)
		card.face_up = false
		card.stamp(view.rank, 0.0)
	_show_stake(view.pile if view.placed else 0)
	if view.chosen:
		lay_out(view.chosen)


## Moves the player's cards [param codes] to the centre, still face up.
func lay_out(codes: Array) -> void:
	laid_out = codes
	_placed.assign(codes.map(hand.release.bind(self)))
	for card: Card in _placed:
		_lay(card, LAY_OUT_SECONDS)


## Returns any cards that were laid out to the hand, as [param view] has it.
func take_back(view: Dictionary) -> void:
	if laid_out:
		_clear_centre()
		settle(view, true)


func shuffle(seconds: float) -> void:
	_deck.count = FULL_DECK
	_deck.show()
	_deck.shuffle(seconds)


## Deals [param count] cards to [param seat]; [param codes] are null unless they are the player's.
func deal(seat: BluffSeat, count: int, codes: Variant, seconds: float) -> void:
	_stream(_deck, seat, count, codes, seconds)


## Puts the cards of [param play] face down in the centre, from the hand of [param seat].
func place(seat: BluffSeat, play: Dictionary, seconds: float) -> void:
	var flight := seconds * FLIGHT_SHARE
	if laid_out != (play.cards if play.cards else []) or laid_out.is_empty():
		_clear_centre()
		for slot: int in play.count:
			var own: Card = hand.release(play.cards[slot], self) if play.cards else null
			_placed.append(own if own else _new_card(seat.cards_at(), seat.card_scale()))
	laid_out = []
	for slot: int in play.count:
		var card := _placed[slot]
		var own_flight: float = flight * (0.7 + 0.3 * (slot + 1) / play.count)
		_lay(card, own_flight)
		card.flip(false, own_flight * 0.7)
		_cues.after(own_flight, card.stamp.bind(play.rank, flight * 0.7))
	hand.mark(0 if play.cards else play.rank)
	_cues.after(flight, _show_stake.bind(play.pile))


## Slides the cards that nobody called on to the pile.
func bury(seconds: float) -> void:
	_show_stake(0)
	for card: Card in _placed:
		card.stamp(0, 0.0)
		card.fly_to(_pile.top_centre(), randf_range(-15.0, 15.0), _pile.card_scale, seconds * 0.9)
	_cues.after(seconds, _pile.set.bind(&"count", _pile.count + _placed.size()))
	_cues.after(seconds, _clear_centre)


## Spreads the played cards and turns them over one by one: they are [param codes].
func reveal(codes: Array, seconds: float) -> void:
	for slot: int in _placed.size():
		var card := _placed[slot]
		var delay := seconds * 0.4 * slot / _placed.size()
		card.code = codes[slot]
		card.fly_to(CENTRE + Vector2(_side(card) * SHOWN_STEP_PIXELS, -4), 0.0, SHOWN_SCALE, delay)
		_cues.after(delay, card.flip.bind(true, seconds * 0.7))


## Stars the turned cards that are among [param true_cards], and crosses out the others.
func judge(true_cards: Array) -> void:
	for card: Card in _placed:
		card.marked = card.code in true_cards
		if not card.marked:
			card.add_child(CROSS.instantiate())


## Slides the whole pile, [param count] cards, to those that are out of play.
func clear_pile(count: int, seconds: float) -> void:
	var flight := seconds * 0.55
	_deck.caption = "Out of play"
	_deck.visible = shows_aside
	for slot: int in count:
		var leaves := (seconds - flight) * slot / count
		_cues.after(leaves, func() -> void: _pile.count -= 1)
		_cues.after(leaves + flight, func() -> void: _deck.count += 1)
		if seconds > 0.0 and slot < MOST_FLYING:
			_cues.after(leaves, _throw.bind(_pile, _deck.top_centre(), _deck.card_scale, flight))


## Sweeps the centre and the pile, [param count] cards in all, to [param seat].
func give_pile(seat: BluffSeat, count: int, codes: Variant, seconds: float) -> void:
	var shown := _placed.map(func(card: Card) -> String: return card.code)
	var flight := seconds * 0.4
	_show_stake(0)
	for card: Card in _placed:
		card.fly_to(seat.cards_at(), 0.0, seat.card_scale(), flight)
		card.flip(codes != null, flight)
	_cues.after(flight, _clear_centre)
	_cues.after(flight, seat.add_cards.bind(shown.size()))
	if codes != null:
		for code: String in shown:
			_cues.after(flight, hand.deal.bind(code, seat.cards_at(), flight))
		codes = codes.filter(func(code: String) -> bool: return code not in shown)
	_stream(_pile, seat, count - shown.size(), codes, seconds)


## Sends [param count] cards from [param heap], one after another.
func _stream(heap: CardPile, seat: BluffSeat, count: int, codes: Variant, seconds: float) -> void:
	var flight := seconds * 0.5
	var every := ceili(float(count) / MOST_FLYING)
	for slot: int in count:
		var leaves := (seconds - flight) * slot / count
		_cues.after(leaves, func() -> void: heap.count -= 1)
		_cues.after(leaves + flight, seat.add_cards.bind(1))
		if codes != null:
			_cues.after(leaves, hand.deal.bind(codes[slot], heap.top_centre(), flight))
		elif seconds > 0.0 and slot % every == 0:
			_cues.after(leaves, _throw.bind(heap, seat.cards_at(), seat.card_scale(), flight))


func _throw(heap: CardPile, to: Vector2, size: float, seconds: float) -> void:
	var card := _new_card(heap.top_centre(), heap.card_scale)
	card.fly_to(to, randf_range(-20.0, 20.0), size, seconds)
	_cues.after(seconds, card.queue_free)


## Marks the player's cards of [param ranks], unless that would be every rank.
func _mark(ranks: Array) -> void:
	hand.mark(0)
	if ranks.size() < CardNames.RANK_LETTERS.length():
		for card: Card in hand.cards():
			card.marked = CardNames.rank_of(card.code) in ranks


func _lay(card: Card, seconds: float) -> void:
	var side := _side(card)
	var at := CENTRE + Vector2(side * PLACED_STEP_PIXELS, side * side * 3.0)
	card.fly_to(at, side * PLACED_STEP_DEGREES - 2.0, PLACED_SCALE, seconds)


## How many steps right of the centre a played card lies.
func _side(card: Card) -> float:
	return _placed.find(card) - (_placed.size() - 1) / 2.0


func _show_stake(count: int) -> void:
	_stake.visible = count > 0
	_stake.text = tr("%s at stake") % BluffWords.cards(count)


func _clear_centre() -> void:
	for card: Card in _placed:
		card.queue_free()
	_placed.clear()
	laid_out = []
