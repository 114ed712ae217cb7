class_name HandPlay
extends Node
## A turn in a [Hand]: it joins the mouse, the keys and the drop zone into one choice of cards.

## Emitted when the player puts cards down.
signal offered(codes: Array[String])

## The control that takes the focus and the input.
@export var hand: Control
@export var fan: CardFan
@export var selection: HandSelection
@export var pointer: HandPointer
@export var keys: HandKeys
@export var guard: PressGuard

## Where cards are played, if anywhere.
var target: DropZone:
	set(zone):
		if target:
			target.gui_input.disconnect(_on_target_input)
		target = zone
		if target:
			target.gui_input.connect(_on_target_input)

var _using_keys := true
## Whether a card may be picked, but not yet played.
var _early := false

@onready var _offer: Timer = $Offer


func _input(event: InputEvent) -> void:
	var keyed := event is InputEventKey or event is InputEventJoypadButton
	keyed = (keyed or event is InputEventJoypadMotion) and event.is_pressed()
	if (keyed and not _using_keys) or (event is InputEventMouse and _using_keys):
		_using_keys = keyed
		show_cursor()


func _unhandled_input(event: InputEvent) -> void:
	var lost := selection.most > 0 and get_viewport().gui_get_focus_owner() == null
	if lost and _using_keys and event.is_pressed() and hand.is_visible_in_tree():
		hand.grab_focus()


## Lets the player put down up to [param most] cards, and takes the focus; 0 locks the hand.
func allow(most: int) -> void:
	if most == selection.most and not _early:
		return
	if most != selection.most:
		selection.most = maxi(0, most)
		pointer.cancel()
		selection.choose([])
	_early = false
	var open := selection.most > 0
	hand.focus_mode = Control.FOCUS_ALL if open else Control.FOCUS_NONE
	hand.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND if open else Control.CURSOR_ARROW
	if target:
		target.invite(selection.most)
	if open:
		if pointer.state == HandPointer.State.IDLE:
			_send_home()
		guard.arm()
		hand.grab_focus()


## Lets the player pick a card, with nowhere to put it down until [method allow] is called.
func allow_picking() -> void:
	allow(1)
	_early = true
	if target:
		target.invite(0)


## Ends any drag, and takes [param card] out of the choice.
func let_go_of(card: Card) -> void:
	pointer.cancel()
	selection.drop(card)


## Rings the card at the keyboard's cursor, and names it to a screen reader.
func show_cursor() -> void:
	fan.ringed = _using_keys and hand.has_focus() and keys.card() != null
	if _using_keys:
		fan.raised = keys.card() if fan.ringed else null
	hand.accessibility_name = tr("Your hand")
	if fan.ringed:
		hand.accessibility_name = tr("Your hand: %s") % keys.card().accessibility_name


## Offers the chosen cards, if there are any, and holds them over the target for a moment.
func _put_down() -> void:
	var codes := selection.codes()
	if codes.is_empty():
		return
	allow(0)
	if target:
		fan.carried.assign(codes.map(fan.find))
		fan.carried_at = hand.make_canvas_position_local(target.centre_on_screen())
		_offer.start()
	offered.emit(codes)


func _toggle(card: Card) -> void:
	keys.point_at(card)
	selection.toggle(card)
	show_cursor()


func _handle_key(event: InputEvent) -> bool:
	if event.is_action_pressed(&"ui_cancel") and (selection.cards or fan.carried):
		pointer.cancel()
		selection.choose([])
	elif _early:
		# The accept key still skips the show, so Up picks the card at the cursor.
		if event.is_action_pressed(&"ui_up") and keys.card():
			_toggle(keys.card())
		return event.is_action(&"ui_up")
	elif event.is_action_pressed(&"ui_up") and target:
		target.grab_focus()
	elif guard.is_accept(event) and keys.card() and fan.carried.is_empty():
		if selection.most > 1 or not keys.card().picked:
			_toggle(keys.card())
		if selection.most == 1 and target:
			target.grab_focus()
	else:
		return event.is_action(&"ui_accept")
	return true


func _send_home() -> void:
	_offer.stop()
	if target:
		target.aimed_at = false
	if fan.carried:
		fan.carried.clear()
		fan.raised = null
		Sound.play(&"card_return")


func _on_hand_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		pointer.handle(event, selection.most > 0 and guard.is_click(event))
	elif selection.most > 0 and (keys.handle(event) or _handle_key(event)):
		hand.accept_event()


func _on_target_input(event: InputEvent) -> void:
	if selection.most == 0 or _early:
		return
	if guard.is_accept(event) or guard.is_click(event):
		if selection.cards.is_empty():
			Sound.play(&"ui_error")
			hand.grab_focus()
		_put_down()
	elif event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"ui_down"):
		if selection.most == 1:
			selection.choose([])
		hand.grab_focus()
	elif not event.is_action(&"ui_accept"):
		return
	hand.accept_event()


func _on_selection_changed() -> void:
	if target:
		target.chosen = selection.cards.size()


func _on_grabbed(card: Card) -> void:
	fan.carried = selection.along_with(card)
	Sound.play(&"card_lift")


func _on_dragged(at: Vector2) -> void:
	if target:
		target.aimed_at = target.catches(at)


func _on_dropped(at: Vector2) -> void:
	if target and target.catches(at):
		selection.choose(fan.carried)
		_put_down()
	else:
		_send_home()


func _on_focus_changed() -> void:
	keys.stop()
	if not hand.has_focus():
		pointer.cancel()
	show_cursor()


func _on_mouse_exited() -> void:
	if not _using_keys:
		fan.raised = null
