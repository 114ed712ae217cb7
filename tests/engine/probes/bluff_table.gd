extends "res://tests/engine/probes/ui_driver.gd"
## Plays Bluff as a guest with a gamepad, and checks that each show ends where its view begins.

var _screen: BluffScreen
var _shown: bool = false


func _ready() -> void:
	facts.merge({"drift": [], "settled": 0, "banners": []})
	# Connected before any screen is, so this sees the table before the view is drawn on it.
	MatchDirector.view_settled.connect(_compare)
	MatchDirector.beat_released.connect(_on_beat_released, CONNECT_DEFERRED)
	var guest := Node.new()
	guest.set_script(load("res://tests/engine/probes/bluff_guest.py"))
	add_child(guest)
	guest.join_four()
	_screen = await Stage.arrived
	await _play_four()
	guest.join_with_fifty_cards()
	_screen = await Stage.arrived
	await _reach_fifty()
	facts.shifted = await _shift_under_the_pointer()
	facts.goblins = [_screen.crowd.active_count()]
	MatchDirector.continue_saved("rigged")
	_screen = await Stage.arrived
	await _asked()
	facts.goblins.append(_screen.crowd.active_count())
	report()


func _play_four() -> void:
	var seats: BluffSeats = _screen.get_node(^"%Seats")
	facts.across = Array(seats.places()).map(func(at: Vector2) -> float: return at.x)
	await _asked()
	facts.timers = [_screen.get_node(^"%Fuse").visible, _screen.get_node(^"%Countdown").visible]
	await MatchDirector.decision_closed
	await _asked()
	facts.after_timeout = _screen.decision.kind

	await pad(JOY_BUTTON_DPAD_UP, 2)
	await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	var card := modals()[0]
	facts.info = [card.get_node(^"%Who").index, card.get_node(^"%Plays").text, get_tree().paused]
	await pad(JOY_BUTTON_B)
	await pad(JOY_BUTTON_DPAD_DOWN)
	for _card: int in 3:
		await pad(JOY_BUTTON_A)
		await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_DPAD_UP)
	await pad(JOY_BUTTON_A)
	await _asked()
	facts.played = _screen.view.conduct[2].claims[0].count

	await pad(JOY_BUTTON_DPAD_UP, 2)
	await pad(JOY_BUTTON_A)
	await _asked()
	facts.after_passing = _screen.decision.kind
	while modals().is_empty():
		if _screen.decision:
			_screen.answer(
				["call"] if "call" in _screen.decision.options else _screen.decision.default
			)
		await frames()
	facts.standings = _screen.ranking([]).map(
		func(seat: int) -> int: return _screen.view.counts[seat]
	)


## Counts the cards that a click on their corner index would reach.
func _reach_fifty() -> void:
	await _asked()
	var hand: Hand = _screen.get_node(^"%Cards").hand
	var fan: CardFan = hand.get_node(^"Fan")
	facts.reachable = 0
	for card: Card in hand.cards():
		var corner := card.get_transform() * Vector2(16, 24)
		var in_view := get_viewport().get_visible_rect().has_point(hand.position + corner)
		facts.reachable += int(in_view and fan.card_at(corner) == card)


## How many cards move aside while the pointer rests on one in the middle of a row.
func _shift_under_the_pointer() -> int:
	var hand: Hand = _screen.get_node(^"%Cards").hand
	var across := func(card: Card) -> int: return roundi(card.centre.x)
	var motion := InputEventMouseMotion.new()
	await send(motion.duplicate())
	await frames(40)
	var before := hand.cards().map(across)
	motion.position = hand.cards()[35].get_global_transform_with_canvas() * Vector2(12, 24)
	await send(motion)
	await frames(40)
	facts.hovered = hand.get_node(^"Fan").raised == hand.cards()[35]
	var after := hand.cards().map(across)
	return (
		range(after.size())
		. filter(func(n: int) -> bool: return absi(after[n] - before[n]) > 2)
		. size()
	)


## Waits until a decision has been up for longer than its guard.
func _asked() -> void:
	while _screen.decision.is_empty():
		await frames(1)
	await frames(20)


func _on_beat_released(_event: Dictionary, _seconds: float) -> void:
	_shown = true
	facts.banners.append(get_tree().current_scene.banner.text)


func _compare(view: Dictionary) -> void:
	if not _shown or not is_instance_valid(_screen):
		return
	_shown = false
	_screen.cues.flush()
	var cards: BluffCards = _screen.get_node(^"%Cards")
	var seats: BluffSeats = _screen.get_node(^"%Seats")
	var drawn := [
		range(view.counts.size()).map(func(seat: int) -> int: return seats.at(seat).count),
		cards.hand.cards().map(func(card: Card) -> String: return card.code),
		cards.get_node(^"Pile").count + view.placed,
	]
	facts.settled += 1
	if drawn != [view.counts, view.hand, view.pile]:
		facts.drift.append([drawn, view.counts, view.hand, view.pile])
