class_name CardFan
extends Control
## Holds a hand's cards in order and poses them: at rest, lifted, carried, or offered to the table.

const HOVER_LIFT_PIXELS := 22.0
const PICKED_LIFT_PIXELS := 36.0
## The share of a lift that is left when it would hide the row behind.
const CROWDED_LIFT_SHARE := 0.3
const HOVER_SCALE := 1.06
const CARRY_SCALE := 1.1
const CARRY_STEP_PIXELS := 30.0
const CARRY_STEP_RADIANS := 0.08
const CARRY_Z := 30
## The cards to its right make way until this much of the card at the keyboard's cursor shows.
## They keep still for the pointer, which would otherwise push away the card it was heading for.
const SPREAD_PIXELS := 64.0
const SWAY_PIXELS := 1.6
const SWAY_RADIANS := 0.008
const SWAY_RADIANS_A_SECOND := 1.5
const HEIGHT_RATE_PER_SECOND := 6.0

## The cards, sorted.
var cards: Array[Card] = []
var layout := FanLayout.new()
## The card under the pointer or the keyboard's focus, if any.
var raised: Card:
	set(card):
		if card and card != raised:
			Sound.play(&"card_hover", 0.9 + 0.3 * cards.find(card) / cards.size())
			card.play_effect(&"greet")
		raised = card
## Whether the raised card wears the focus ring.
var ringed := false
## The cards held away from the fan, around [member carried_at].
var carried: Array[Card] = []
var carried_at := Vector2.ZERO

var _sway := 0.0


func _ready() -> void:
	resized.connect(_arrange)


func _process(delta: float) -> void:
	_sway += delta * SWAY_RADIANS_A_SECOND
	var sways := layout.rows == 1 and not Prefs.reduced_motion
	for place: int in cards.size():
		var card := cards[place]
		var held := card in carried
		var pose := _carried_pose(card) if held else _pose(place, true)
		if sways and not held:
			pose = pose.rotated_local(sin(_sway * 0.8 + place * 1.7) * SWAY_RADIANS)
			pose.origin.y += sin(_sway + place * 0.9) * SWAY_PIXELS
		card.motion.follow(pose)
		card.ringed = ringed and card == raised
		card.z_index = CARRY_Z if held else 0
		var height := 1.0 if held else (0.3 if card == raised or card.picked else 0.0)
		if card.height != height and not card.motion.is_flying():
			card.height = move_toward(card.height, height, delta * HEIGHT_RATE_PER_SECOND)


## Sorts [param card] in, and puts it in its place at once.
func add(card: Card) -> void:
	var place := cards.bsearch_custom(card, _sorts_before)
	cards.insert(place, card)
	add_child(card)
	_arrange()
	card.motion.fly(layout.poses[place], 0.0)


## Takes [param card] out of the fan and of the tree.
func remove(card: Card) -> void:
	cards.erase(card)
	carried.erase(card)
	if raised == card:
		raised = null
	card.ringed = false
	remove_child(card)
	_arrange()


## Puts every card in its place at once, but for those in the player's grip.
func settle() -> void:
	for place: int in cards.size():
		if cards[place] not in carried:
			cards[place].motion.fly(_pose(place, true), 0.0)


## The card with [param code], or null.
func find(code: String) -> Card:
	var place := cards.find_custom(func(card: Card) -> bool: return card.code == code)
	return cards[place] if place >= 0 else null


## The topmost card at [param point], or null. It goes by where cards are bound, not where they
## are, and a raised card keeps the spot it rose from, so nothing slips from under the pointer.
func card_at(point: Vector2) -> Card:
	for place: int in range(cards.size() - 1, -1, -1):
		if _covers(place, point, true) or (cards[place] == raised and _covers(place, point, false)):
			return cards[place]
	return null


func _covers(place: int, point: Vector2, lifted: bool) -> bool:
	var inside := _pose(place, lifted).affine_inverse() * point
	return Rect2(-Card.SIZE / 2.0, Card.SIZE).has_point(inside)


func _pose(place: int, lifted: bool) -> Transform2D:
	var pose := layout.poses[place]
	var card := cards[place]
	var row := layout.row_of(place)
	var parting := cards.find(raised) if raised and carried.is_empty() else -1
	if ringed and parting >= 0 and place > parting and layout.row_of(parting) == row:
		pose.origin.x += maxf(0.0, SPREAD_PIXELS - layout.step)
	if not lifted:
		return pose
	var lift := PICKED_LIFT_PIXELS if card.picked else 0.0
	if place == parting:
		lift = maxf(lift + HOVER_LIFT_PIXELS / 4.0, HOVER_LIFT_PIXELS)
		pose = pose.rotated_local(-pose.get_rotation() / 2.0).scaled_local(
			Vector2.ONE * HOVER_SCALE
		)
	return pose.translated_local(Vector2.UP * lift * (CROWDED_LIFT_SHARE if row > 0 else 1.0))


func _carried_pose(card: Card) -> Transform2D:
	var side := carried.find(card) - (carried.size() - 1) / 2.0
	var origin := carried_at + Vector2(side * CARRY_STEP_PIXELS, 0)
	return Transform2D(side * CARRY_STEP_RADIANS, Vector2.ONE * CARRY_SCALE, 0.0, origin)


func _arrange() -> void:
	layout = FanLayout.new(cards.size(), size)
	for place: int in cards.size():
		move_child(cards[place], place)


static func _sorts_before(left: Card, right: Card) -> bool:
	return CardNames.order(left.code) < CardNames.order(right.code)
