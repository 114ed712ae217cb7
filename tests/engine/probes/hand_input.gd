extends Node
## Plays a hand with injected pointer, key and gamepad events, and reports what came of each try.

const FIVE: Array[String] = ["KH", "4S", "TH", "9S", "7H"]
const TRIES: Array[String] = [
	"drag",
	"click_then_centre",
	"off_target",
	"outside_window",
	"focus_lost",
	"paused",
	"card_taken_mid_drag",
	"locked",
	"fast_clicks",
	"double_click",
	"unsteady_click",
	"held_button",
	"held_key",
	"tapped_key",
	"keyboard",
	"keyboard_cancel",
	"gamepad",
	"stick",
	"bluff_clicks",
	"bluff_keys",
	"bluff_drag",
	"nothing_chosen",
]

var _hand: Hand
var _zone: DropZone
var _plays: Array = []
var _mask := 0


func _ready() -> void:
	var facts := {}
	for attempt: String in TRIES:
		await _lay_table()
		await call("_try_" + attempt)
		await _frames(100)
		facts[attempt] = _outcome()
	facts["reachable"] = {"540": await _reachable(540), "820": await _reachable(820)}
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _try_drag() -> void:
	await _drag(4, _zone.centre_on_screen())


func _try_click_then_centre() -> void:
	_click(_spot(0))
	_click(_spot(2))
	_click(_zone.centre_on_screen())


func _try_off_target() -> void:
	await _drag(4, Vector2(100, 200))


func _try_outside_window() -> void:
	_zone.position.y = -20
	await _drag(4, Vector2(640, -10))


func _try_focus_lost() -> void:
	await _drag(4, _zone.centre_on_screen(), false)
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	_button(_zone.centre_on_screen(), false)


func _try_paused() -> void:
	await _drag(4, _zone.centre_on_screen(), false)
	get_tree().paused = true
	get_tree().paused = false
	_button(_zone.centre_on_screen(), false)


func _try_card_taken_mid_drag() -> void:
	await _drag(4, _zone.centre_on_screen(), false)
	_hand.show_cards(["4S", "7H"])
	await _frames(2)
	_move(Vector2(640, 440))
	_button(Vector2(640, 440), false)


func _try_locked() -> void:
	_hand.allow(0)
	await _drag(4, _zone.centre_on_screen())
	_tap([KEY_ENTER, KEY_ENTER])


func _try_fast_clicks() -> void:
	_hand.deal("AS", Vector2(298, 432), 0.5)
	for i: int in 20:
		_click(_spot(5), i % 2 == 1)
		await _frames(1)
	await _drag(5, _zone.centre_on_screen())


func _try_double_click() -> void:
	_click(_spot(1))
	_click(_spot(1), true)
	_click(_zone.centre_on_screen(), true)


func _try_unsteady_click() -> void:
	_zone.position.y = 440
	await _drag(2, _spot(2) + Vector2(0, -20))


func _try_held_button() -> void:
	_hand.allow(0)
	_button(_spot(1), true)
	_hand.allow(1)
	_move(_zone.centre_on_screen())
	_button(_zone.centre_on_screen(), false)


func _try_held_key() -> void:
	_hand.allow(0)
	_key(KEY_SPACE, true)
	_hand.allow(1)
	for i: int in 60:
		_key(KEY_SPACE, true, i % 2 == 0)
		await _frames(1)
	_key(KEY_SPACE, false)


func _try_tapped_key() -> void:
	_hand.allow(0)
	_hand.allow(1)
	_tap([KEY_SPACE, KEY_SPACE])


func _try_keyboard() -> void:
	_tap([KEY_LEFT, KEY_LEFT, KEY_ENTER, KEY_ENTER])


func _try_keyboard_cancel() -> void:
	_tap([KEY_ENTER, KEY_ESCAPE, KEY_RIGHT, KEY_ENTER])


func _try_gamepad() -> void:
	for index: JoyButton in [JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A, JOY_BUTTON_A]:
		for pressed: bool in [true, false]:
			var event := InputEventJoypadButton.new()
			event.button_index = index
			event.pressed = pressed
			_send(event)


func _try_stick() -> void:
	for tilt: float in [0.6, 0.8, 1.0, 0.9, 0.0]:
		var event := InputEventJoypadMotion.new()
		event.axis = JOY_AXIS_LEFT_X
		event.axis_value = tilt
		_send(event)
		await _frames(2)
	_tap([KEY_ENTER, KEY_ENTER])


func _try_bluff_clicks() -> void:
	_hand.allow(4)
	for place: int in [0, 1, 2, 3, 4, 1]:
		_click(_spot(place))
	_click(_zone.centre_on_screen())


func _try_bluff_keys() -> void:
	_hand.allow(4)
	await _frames(20)
	_tap([KEY_ENTER, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_ENTER, KEY_UP, KEY_ENTER])


func _try_bluff_drag() -> void:
	_hand.allow(4)
	_click(_spot(0))
	await _drag(3, _zone.centre_on_screen())


func _try_nothing_chosen() -> void:
	_click(_zone.centre_on_screen())
	_tap([KEY_UP, KEY_ENTER])


## How many of 50 cards a pointer picks by going to the corner index that it sees.
func _reachable(width: int) -> int:
	await _lay_table()
	_hand.size.x = width
	_hand.show_cards(
		range(50).map(
			func(i: int) -> String: return "23456789TJQKA"[i % 13] + "CDHS"[floori(i / 13.0)]
		)
	)
	_hand.allow(4)
	var reached := 0
	for card: Card in _hand.cards():
		await _frames(12)
		var at := card.get_global_transform() * Vector2(14, 24)
		_click(at)
		reached += int(_hand.selected() == [card.code] and at.y < 720)
		_click(at)
	return reached


func _lay_table() -> void:
	for child: Node in get_children():
		child.free()
	_plays = []
	_zone = preload("res://scenes/cards/drop_zone.tscn").instantiate()
	_hand = preload("res://scenes/cards/hand.tscn").instantiate()
	_zone.position = Vector2(560, 330)
	_hand.position = Vector2(370, 560)
	_hand.target = _zone
	add_child(_zone)
	add_child(_hand)
	_hand.played.connect(_plays.append)
	_hand.show_cards(FIVE)
	_hand.allow(1)
	await _frames(20)


func _outcome() -> Dictionary:
	var area := Rect2(Vector2.ZERO, _hand.size)
	return {
		"plays": _plays,
		"selected": _hand.selected(),
		"home": _hand.cards().all(func(card: Card) -> bool: return area.has_point(card.centre)),
		"inviting": _zone.visible,
		"zone_focused": _zone.has_focus(),
	}


func _spot(place: int) -> Vector2:
	var poses := FanLayout.new(_hand.cards().size(), _hand.size).poses
	return _hand.position + poses[place] * Vector2(-30, -20)


func _drag(place: int, to: Vector2, let_go := true) -> void:
	var from := _spot(place)
	_move(from)
	_button(from, true)
	for step: int in 10:
		_move(from.lerp(to, (step + 1) / 10.0))
		await _frames(1)
	if let_go:
		_button(to, false)


func _click(at: Vector2, double := false) -> void:
	_move(at)
	_button(at, true, double)
	_button(at, false)


func _move(to: Vector2) -> void:
	var event := InputEventMouseMotion.new()
	event.position = to
	event.button_mask = _mask
	_send(event)


func _button(at: Vector2, pressed: bool, double := false) -> void:
	var event := InputEventMouseButton.new()
	_mask = MOUSE_BUTTON_MASK_LEFT if pressed else 0
	event.position = at
	event.button_index = MOUSE_BUTTON_LEFT
	event.button_mask = _mask
	event.pressed = pressed
	event.double_click = double
	_send(event)


func _tap(keys: Array[Key]) -> void:
	for key: Key in keys:
		_key(key, true)
		_key(key, false)


func _key(key: Key, pressed: bool, echo := false) -> void:
	var event := InputEventKey.new()
	event.keycode = key
	event.pressed = pressed
	event.echo = echo
	_send(event)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func _frames(count: int) -> void:
	for _frame: int in count:
		await get_tree().process_frame
