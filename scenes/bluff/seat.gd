class_name BluffSeat
extends Node2D
## One player's place: a King, a name, a count of cards and the latest claim. The origin is the
## King's.

## Emitted when the player asks about this seat.
signal chosen
## Emitted when the player moves the focus down, back to the game.
signal left

## With this many cards or fewer the count turns into an alarm.
const NEARLY_OUT := 2
## The room that a full-sized King takes above the table's edge.
const KING_RECT := Rect2(-150, -215, 300, 215)
const POP_SCALE := 1.3
const POP_SECONDS := 0.25
const HAND_CARD_SCALE := 0.8

## For the player's own seat: the hand, which takes the place of a fan of backs.
@export var hand: Hand
@export var idle_plate: StyleBox
@export var active_plate: StyleBox

## How many cards the player holds.
var count: int = 0:
	set(value):
		if value != count:
			_pop(%Count)
		count = value
		_fan.count = count
		%Figure.text = str(count)
		%Alarm.visible = count <= NEARLY_OUT
		button.accessibility_name = "%s, %s" % [%Name.text, BluffWords.cards(count)]

@onready var speaker: Speaker = $Speaker
@onready var button: Button = $Button
@onready var _fan: BackFan = $Fan


## Seats [param character], called [param title], at [param size] times his full height.
func take(character: String, title: String, size: float, tint: Color) -> void:
	speaker.seat(character, size, tint)
	%Name.text = title
	_fan.visible = hand == null
	_fan.scale = Vector2.ONE * lerpf(size, 1.0, 0.3)
	var area := Rect2(KING_RECT.position * size, KING_RECT.size * size).merge(%Plate.get_rect())
	button.position = area.position
	button.size = area.size
	button.accessibility_name = title
	%Waiting.position = Vector2(area.end.x - 44.0, area.position.y + 8.0)


func add_cards(more: int) -> void:
	count += more


## Where this seat's cards leave from and arrive, in the world.
func cards_at() -> Vector2:
	return hand.get_global_rect().get_center() if hand else _fan.centre_global()


## How large a [Card] is when it gets there.
func card_scale() -> float:
	return HAND_CARD_SCALE if hand else BackFan.CARD_SCALE * _fan.scale.x


## Shows whether it is this seat's turn.
func set_active(active: bool) -> void:
	%Plate.add_theme_stylebox_override(&"panel", active_plate if active else idle_plate)
	%Turn.visible = active


## Shows whether the table is waiting for this seat.
func set_waiting(waiting: bool) -> void:
	%Waiting.visible = waiting and hand == null


## Hangs a [param claim] of the view's kind under the name; an empty one takes it down.
func show_claim(claim: Dictionary) -> void:
	%Tag.visible = not claim.is_empty() and hand == null
	if claim.is_empty():
		return
	var words := CardNames.many(claim.rank, claim.count)
	if claim.shown:
		words = (tr("%s: a lie") if claim.lie else tr("%s: true")) % words
	%Claim.text = words


## Hangs translated [param words] under the name, such as that he has passed.
func show_note(words: String) -> void:
	%Tag.visible = hand == null
	%Claim.text = words


## Shows the [param place] that he went out in; 0 while he is still playing.
func show_place(place: int) -> void:
	%Count.visible = place == 0
	%Rosette.visible = place > 0
	if place > 0:
		show_note(BluffWords.place(place))


func _pop(node: Node2D) -> void:
	if not Prefs.reduced_motion:
		var tween := node.create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		tween.tween_property(node, ^"scale", Vector2.ONE, POP_SECONDS).from(Vector2.ONE * POP_SCALE)


func _on_button_pressed() -> void:
	if not button.has_focus(true):
		button.release_focus()
	chosen.emit()


func _on_button_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_down") or event.is_action_pressed(&"ui_cancel"):
		button.accept_event()
		left.emit()


func _on_hovered(hovered: bool) -> void:
	%Plate.self_modulate = Color(1.35, 1.35, 1.35) if hovered else Color.WHITE
