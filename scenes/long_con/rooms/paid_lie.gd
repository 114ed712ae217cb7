class_name PaidLie
extends Node2D
## A lie on the counting desk: first as it was claimed, then as it really was, with what it pays.

var _lie: Dictionary = {}

@onready var _card: Card = $Card


## Brings [param lie] face down from the global point [param from], within [param seconds].
func deal(lie: Dictionary, from: Vector2, seconds: float) -> void:
	_lie = lie
	_card.code = lie.card
	_card.centre = to_local(from)
	_card.scale = Vector2.ONE / 3.0
	_card.stamp(lie.claim, 0.0)
	_card.fly_to(Vector2.ZERO, randf_range(-5.0, 5.0), 1.0, seconds * 0.6)


func expose(seconds: float) -> void:
	_card.stamp(0, 0.0)
	_card.flip(true, seconds)
	%Claim.press(_lie.claim, 0.0)
	%Coins.text = "%+d" % _lie.coins
	var pop := create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	var first := Vector2.ONE if Prefs.reduced_motion else Vector2.ONE * 2.2
	pop.tween_property(%Coins, ^"scale", Vector2.ONE, seconds * 1.5).from(first)
