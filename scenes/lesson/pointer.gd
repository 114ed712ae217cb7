class_name LessonPointer
extends Node2D
## A hand that hovers over whatever the pupil should use next, and dims the cards they should not.

const DIMMED := Color(0.55, 0.5, 0.62)
const GLIDE_PER_SECOND := 14.0

var _hand: Hand
var _buttons: JudgeButtons
## The step being asked for; empty while there is none.
var _step: Dictionary = {}


func _process(delta: float) -> void:
	var target := _target()
	if target == null:
		hide()
		return
	# A button is pointed at from its left, where nothing else lies; anything else from above.
	var sideways := target is Button
	var spot := Vector2(0.0, 0.6) if sideways else Vector2(0.3 if target is Card else 0.5, 0.0)
	var place := target.get_global_transform_with_canvas() * (target.size * spot)
	var glides: bool = visible and not Prefs.reduced_motion
	position = position.lerp(place, 1.0 - exp(-GLIDE_PER_SECOND * delta) if glides else 1.0)
	rotation = -PI / 2.0 if sideways else 0.0
	$Bob.speed_scale = 0.0 if Prefs.reduced_motion else 1.0
	show()


## Finds the hand and the buttons of [param screen].
func attend(screen: MatchScreen) -> void:
	_hand = screen.find_children("*", "Hand")[0]
	_buttons = screen.find_children("*", "JudgeButtons")[0]


## Leads the way through [param step]; an empty one puts the pointer away.
func guide(step: Dictionary) -> void:
	_step = step
	for card: Card in _hand.cards():
		var unwanted: bool = wants_cards() and card.code not in step.allow
		card.modulate = DIMMED if unwanted else Color.WHITE
	if wants_cards():
		_hand.point_at(_wanted()[0])


## Whether the step is answered with cards rather than with a button.
func wants_cards() -> bool:
	return not _step.is_empty() and CardNames.is_card(_step.allow[0])


## The button that the step is answered with, if it is.
func button() -> GuardedButton:
	return null if _step.is_empty() or wants_cards() else Focus.first_in(_buttons)


func _wanted() -> Array:
	return _hand.cards().filter(func(card: Card) -> bool: return card.code in _step.allow)


func _target() -> Control:
	if not wants_cards():
		return button()
	var wanted := _wanted()
	var left := wanted.filter(func(card: Card) -> bool: return not card.picked)
	var enough: bool = wanted.size() - left.size() >= _step.count
	if enough or _hand.target.aimed_at:
		return _hand.target
	# Above a card's tag, which the pupil should be able to read.
	return (left[0].find_children("*", "GainTag", false, false) + left)[0]
