class_name Hand
extends Control
## The player's cards, fanned in this control's rectangle, and every way of playing them.
##
## It holds no rule: [method allow] says how many cards may go, and [signal played] only asks.

## Emitted when the player puts cards down. The hand has locked itself by then, and the cards go
## home unless [method release] takes them within a moment.
signal played(codes: Array[String])
## Emitted when the cards chosen for the next play have changed.
signal selection_changed(codes: Array[String])

const DEALT_FROM_SCALE := 0.7

## Where cards are played. The hand shows it while a play is allowed.
@export var target: DropZone:
	set(zone):
		if target:
			target.gui_input.disconnect(_on_target_input)
		target = zone
		if target:
			target.gui_input.connect(_on_target_input)

var _marked_rank := 0
var _using_keys := true

@onready var _fan: CardFan = $Fan
@onready var _selection: HandSelection = $Selection
@onready var _pointer: HandPointer = $Pointer
@onready var _keys: HandKeys = $Keys
@onready var _guard: PressGuard = $Guard
@onready var _offer: Timer = $Offer


func _has_point(point: Vector2) -> bool:
	return is_node_ready() and _fan.card_at(point) != null


func _input(event: InputEvent) -> void:
	var keyed := event is InputEventKey or event is InputEventJoypadButton
	keyed = (keyed or event is InputEventJoypadMotion) and event.is_pressed()
	if (keyed and not _using_keys) or (event is InputEventMouse and _using_keys):
		_using_keys = keyed
		_show_cursor()


func _unhandled_input(event: InputEvent) -> void:
	var lost := _selection.most > 0 and get_viewport().gui_get_focus_owner() == null
	if lost and _using_keys and event.is_pressed() and is_visible_in_tree():
		grab_focus()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_pointer.handle(event, _selection.most > 0 and _guard.is_click(event))
	elif _selection.most > 0 and (_keys.handle(event) or _handle_key(event)):
		accept_event()


## Makes the hand hold exactly [param codes], at once. Cards that stay keep their selection.
func show_cards(codes: Array) -> void:
	for card: Card in cards():
		if card.code not in codes:
			_remove(card)
			card.queue_free()
	for code: String in codes:
		_add(code)
	_fan.settle()


## Flies a new card in from [param from_global], a point of the world, and turns it face up.
func deal(code: String, from_global: Vector2, seconds: float) -> void:
	var card := _add(code)
	if not card or seconds <= 0.0:
		return
	var home := _fan.layout.poses[_fan.cards.find(card)]
	var start := make_canvas_position_local(get_viewport().canvas_transform * from_global)
	card.fly_to(start, 0.0, DEALT_FROM_SCALE, 0.0)
	card.motion.fly(home, seconds)
	card.face_up = false
	card.flip(true, minf(seconds, Card.SUSPENSE_FROM_SECONDS * 0.9))
	Sound.play(&"card_draw")


## Hands a card over to [param table] (by default the hand's parent), keeping its place on screen.
## The caller owns it from then on. Null when the hand holds no such card.
func release(code: String, table: Node = null) -> Card:
	var card := _fan.find(code)
	if not card:
		return null
	var pose := card.get_global_transform_with_canvas().translated_local(Card.SIZE / 2.0)
	_remove(card)
	(table if table else get_parent()).add_child(card)
	var table_to_screen := card.get_global_transform_with_canvas()
	table_to_screen *= card.get_transform().affine_inverse()
	card.motion.fly(table_to_screen.affine_inverse() * pose, 0.0)
	card.marked = false
	card.z_index = z_index
	return card


## Marks the cards of the claimed [param rank], now and as they arrive; 0 marks none.
func mark(rank: int) -> void:
	_marked_rank = rank
	for card: Card in _fan.cards:
		card.marked = rank != 0 and CardNames.rank_of(card.code) == rank


## Lets the player put down up to [param most] cards, and takes the focus; 0 locks the hand.
func allow(most: int) -> void:
	if most == _selection.most:
		return
	_selection.most = maxi(0, most)
	_pointer.cancel()
	_selection.choose([])
	focus_mode = FOCUS_ALL if _selection.most > 0 else FOCUS_NONE
	mouse_default_cursor_shape = CURSOR_POINTING_HAND if _selection.most > 0 else CURSOR_ARROW
	if target:
		target.invite(_selection.most)
	if _selection.most > 0:
		_send_home()
		_guard.arm()
		grab_focus()


## The codes of the cards chosen for the next play, in the hand's order.
func selected() -> Array[String]:
	return _selection.codes()


## The cards held, in order. They remain the hand's.
func cards() -> Array[Card]:
	return _fan.cards.duplicate()


## Plays the chosen cards, if there are any.
func play_selection() -> void:
	var codes := selected()
	if codes.is_empty():
		return
	allow(0)
	if target:
		_fan.carried.assign(codes.map(_fan.find))
		_fan.carried_at = make_canvas_position_local(target.centre_on_screen())
		_offer.start()
	played.emit(codes)


func _add(code: String) -> Card:
	if not CardNames.is_card(code):
		push_error('A hand cannot hold "%s": write a code like "KH", "TS" or "RESET".' % code)
		return null
	if _fan.find(code):
		return null
	var card := Card.create(code)
	card.face_up = true
	card.marked = _marked_rank != 0 and CardNames.rank_of(code) == _marked_rank
	_fan.add(card)
	_show_cursor()
	return card


func _remove(card: Card) -> void:
	_pointer.cancel()
	_selection.drop(card)
	_fan.remove(card)
	_show_cursor()


func _toggle(card: Card) -> void:
	_keys.point_at(card)
	_selection.toggle(card)
	_show_cursor()


func _handle_key(event: InputEvent) -> bool:
	if event.is_action_pressed(&"ui_cancel") and (_selection.cards or _fan.carried):
		_pointer.cancel()
		_selection.choose([])
	elif event.is_action_pressed(&"ui_up") and target:
		target.grab_focus()
	elif _guard.is_accept(event) and _keys.card() and _fan.carried.is_empty():
		if _selection.most > 1 or not _keys.card().picked:
			_toggle(_keys.card())
		if _selection.most == 1 and target:
			target.grab_focus()
	else:
		return event.is_action(&"ui_accept")
	return true


func _show_cursor() -> void:
	_fan.ringed = _using_keys and has_focus() and _keys.card() != null
	if _using_keys:
		_fan.raised = _keys.card() if _fan.ringed else null
	accessibility_name = tr("Your hand")
	if _fan.ringed:
		accessibility_name = tr("Your hand: %s") % _keys.card().accessibility_name


func _send_home() -> void:
	_offer.stop()
	if target:
		target.aimed_at = false
	if _fan.carried:
		_fan.carried.clear()
		_fan.raised = null
		Sound.play(&"card_return")


func _on_target_input(event: InputEvent) -> void:
	if _selection.most == 0:
		return
	if _guard.is_accept(event) or _guard.is_click(event):
		if _selection.cards.is_empty():
			Sound.play(&"ui_error")
			grab_focus()
		play_selection()
	elif event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"ui_down"):
		if _selection.most == 1:
			_selection.choose([])
		grab_focus()
	elif not event.is_action(&"ui_accept"):
		return
	accept_event()


func _on_selection_changed() -> void:
	if target:
		target.chosen = _selection.cards.size()
	selection_changed.emit(selected())


func _on_grabbed(card: Card) -> void:
	_fan.carried = _selection.along_with(card)
	Sound.play(&"card_lift")


func _on_dragged(at: Vector2) -> void:
	if target:
		target.aimed_at = target.catches(at)


func _on_dropped(at: Vector2) -> void:
	if target and target.catches(at):
		_selection.choose(_fan.carried)
		play_selection()
	else:
		_send_home()


func _on_focus_changed() -> void:
	_keys.stop()
	if not has_focus():
		_pointer.cancel()
	_show_cursor()


func _on_mouse_exited() -> void:
	if not _using_keys:
		_fan.raised = null
