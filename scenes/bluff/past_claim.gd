class_name PastClaim
extends VBoxContainer
## A claim as the table saw it: sealed backs or, if it was called, the cards themselves.

const CARD_SCALE := 0.42
const STEP_PIXELS := 32.0
const STEP_DEGREES := 5.0


## Shows [param claim], with any translated [param caption] in place of its verdict.
func show_claim(claim: Dictionary, caption: String = "") -> void:
	%Words.text = CardNames.many(claim.rank, claim.count)
	%Verdict.text = tr("a lie!") if claim.lie else tr("true") if claim.shown else tr("not called")
	if caption:
		%Verdict.text = caption
	for place: int in claim.count:
		var side: float = place - (claim.count - 1) / 2.0
		var card := Card.create(claim.shown[place] if claim.shown else "")
		%Cards.add_child(card)
		card.face_up = not claim.shown.is_empty()
		card.stamp(0 if claim.shown else claim.rank, 0.0)
		card.fly_to(Vector2(side * STEP_PIXELS, 0), side * STEP_DEGREES, CARD_SCALE, 0.0)
