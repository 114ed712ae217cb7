class_name SpilledLie
extends Node2D
## One thing out of a spilled sack: the sealed claim beside the real card, or a charm.

## The shares of its beat at which the cards have landed, and at which the real one has turned.
const LANDED_AT := 0.25
const TURNED_AT := 0.55
const CARD_SCALE := 0.84
const CLAIM_SPOT := Vector2(-54, 0)
const CARD_SPOT := Vector2(54, 0)
const CHARM_SIDE := 104.0
const TAG_ON_CARD := Vector2(24, -62)
const TAG_ON_CHARM := Vector2(-20, -46)


## Flies the cards of [param lie] in [param from] a point of the table, and turns the real one.
func lay(lie: Dictionary, from: Vector2, seconds: float, cues: Cues) -> void:
	if lie.card == null:
		var token := CharmToken.create({"kind": "charm", "id": lie.charm}, CHARM_SIDE)
		token.inspectable = false
		token.focus_mode = Control.FOCUS_NONE
		token.position = -token.size / 2.0
		add_child(token)
		token.fire(seconds)
	else:
		var flight := seconds * LANDED_AT
		var claim := _throw("", from, CLAIM_SPOT, -4.0, flight)
		claim.stamp(lie.rank, 0.0)
		var card := _throw(lie.card, from, CARD_SPOT, 4.0, flight)
		cues.after(flight, card.flip.bind(true, seconds * (TURNED_AT - LANDED_AT)))
		cues.after(flight, $Captions.show)
	cues.after(seconds * TURNED_AT, _tag.bind(lie.worth, lie.card != null))


func _throw(code: String, from: Vector2, to: Vector2, degrees: float, seconds: float) -> Card:
	var card := Card.create(code)
	add_child(card)
	card.fly_to(to_local(from), 0.0, Sack.CARD_SCALE, 0.0)
	card.fly_to(to, degrees, CARD_SCALE, seconds)
	return card


func _tag(worth: int, on_card: bool) -> void:
	var tag := GainTag.create(worth)
	add_child(tag)
	tag.position += TAG_ON_CARD if on_card else TAG_ON_CHARM
