class_name HandKeys
extends Node
## The keyboard and gamepad in a hand: a cursor that steps along the cards, and repeats when held.

## Emitted after the cursor has moved.
signal moved

const REPEAT_AFTER_SECONDS := 0.35
const REPEAT_EVERY_SECONDS := 0.07
const STEPS: Dictionary[StringName, int] = {&"ui_left": -1, &"ui_right": 1}

@export var fan: CardFan

var _place := 0
var _held := &""
var _until_repeat := 0.0


func _process(delta: float) -> void:
	if _held.is_empty():
		return
	_until_repeat -= delta
	if not Input.is_action_pressed(_held):
		stop()
	elif _until_repeat <= 0.0:
		_until_repeat = REPEAT_EVERY_SECONDS
		_go(clampi(_place + STEPS[_held], 0, fan.cards.size() - 1))


## The card at the cursor, or null in an empty hand.
func card() -> Card:
	return null if fan.cards.is_empty() else fan.cards[mini(_place, fan.cards.size() - 1)]


## Puts the cursor on [param target].
func point_at(target: Card) -> void:
	_place = maxi(0, fan.cards.find(target))


## Ends the repeating of a held direction.
func stop() -> void:
	_held = &""


## Moves the cursor if [param event] asks for it, and tells whether the event was of that kind.
func handle(event: InputEvent) -> bool:
	if fan.cards.is_empty():
		return false
	point_at(card())
	for action: StringName in STEPS:
		if event.is_action_released(action) and _held == action:
			stop()
		if event.is_action_pressed(action, true):
			if _held != action and not event.is_echo():
				_held = action
				_until_repeat = REPEAT_AFTER_SECONDS
				_go(posmod(_place + STEPS[action], fan.cards.size()))
			return true
	var layout := fan.layout
	if layout.rows > 1 and event.is_action_pressed(&"ui_down"):
		if event is not InputEventJoypadMotion or Input.is_action_just_pressed(&"ui_down"):
			var below := (_place + layout.per_row) % (layout.rows * layout.per_row)
			_go(mini(below, fan.cards.size() - 1))
		return true
	return false


func _go(place: int) -> void:
	_place = maxi(0, place)
	moved.emit()
