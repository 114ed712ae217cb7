class_name HandPointer
extends Node
## The mouse in a hand, as a state machine: a press becomes a click, or a drag that ends in a drop.

## Emitted when a press on [param card] ends about where it began.
signal clicked(card: Card)
## Emitted when a drag of [param card] begins.
signal grabbed(card: Card)
## Emitted as a drag moves; [param at] is the pointer in the viewport.
signal dragged(at: Vector2)
## Emitted when the dragged cards are let go with the pointer inside the window, at [param at].
signal dropped(at: Vector2)
## Emitted when a drag ends in any other way.
signal abandoned

enum State { IDLE, PRESSED, DRAGGING }

const DRAG_FROM_PIXELS := 10.0
## A drag that ends nearer than this to its start was an unsteady click, and plays nothing.
const DROP_FROM_PIXELS := 32.0
## How much of the distance from the pointer to the card's middle is kept during a drag.
const GRIP_SHARE := 0.5

@export var fan: CardFan

var state := State.IDLE

var _card: Card
var _pressed_at := Vector2.ZERO
var _grip := Vector2.ZERO


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_WM_WINDOW_FOCUS_OUT, NOTIFICATION_PAUSED:
			cancel()


## Takes one mouse event in the fan's coordinates. A press counts only if it [param may_press].
func handle(event: InputEventMouse, may_press: bool) -> void:
	var button := event as InputEventMouseButton
	if not button:
		_move(event)
	elif button.button_index == MOUSE_BUTTON_RIGHT or button.canceled:
		cancel()
	elif button.button_index == MOUSE_BUTTON_LEFT and not button.pressed:
		_let_go(event.position)
	elif button.button_index == MOUSE_BUTTON_LEFT and may_press:
		_press(event.position)


## Ends a press or a drag with nothing played.
func cancel() -> void:
	var was := state
	state = State.IDLE
	if was == State.DRAGGING:
		abandoned.emit()


func _press(at: Vector2) -> void:
	cancel()
	_card = fan.card_at(at)
	if _card:
		state = State.PRESSED
		_pressed_at = at
		_grip = (_card.centre - at).limit_length(Card.SIZE.y / 2.0) * GRIP_SHARE


func _move(event: InputEventMouse) -> void:
	if not event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		cancel()
	if state == State.PRESSED and event.position.distance_to(_pressed_at) > DRAG_FROM_PIXELS:
		state = State.DRAGGING
		grabbed.emit(_card)
	if state == State.DRAGGING:
		fan.carried_at = event.position + _grip
		dragged.emit(fan.get_global_transform_with_canvas() * event.position)
	elif state == State.IDLE:
		fan.raised = fan.card_at(event.position)


func _let_go(at: Vector2) -> void:
	var in_viewport := fan.get_global_transform_with_canvas() * at
	if not fan.get_viewport_rect().has_point(in_viewport):
		cancel()
	if state == State.IDLE:
		return
	if state == State.PRESSED or at.distance_to(_pressed_at) < DROP_FROM_PIXELS:
		cancel()
		clicked.emit(_card)
	else:
		state = State.IDLE
		dropped.emit(in_viewport)
