class_name BluffSeats
extends Node2D
## Everyone at the table, clockwise from the player: how they sit, look, speak and take a call.

## Emitted when the player asks about [param seat].
signal chosen(seat: int)
## Emitted when the player moves the focus down, back to the game.
signal left

const SEAT := preload("res://scenes/bluff/seat.tscn")
const PLAYER_KING_SCALE := 0.66
## Six Kings are drawn this much smaller, to share the five places of an arena.
const CROWDED_SCALE := 0.88
const CROWDED_SPREAD := 1.14
## A King turns his head fully to someone this far to his side.
const FULL_TURN_PIXELS := 500.0

## The place of the person at this screen. It is hidden from one who only watches.
@export var own: BluffSeat
## Moving up from here leads to the Kings.
@export var below: Control

## By seat number.
var _seats: Array[BluffSeat] = []
## From left to right.
var _rivals: Array[BluffSeat] = []


func _unhandled_input(event: InputEvent) -> void:
	if _rivals and event.is_action_pressed(&"ui_up") and not get_viewport().gui_get_focus_owner():
		get_viewport().set_input_as_handled()
		nearest_button().grab_focus()


## Seats the players of [param screen] in its arena.
func fill(screen: MatchScreen) -> void:
	var players: Array = screen.intro.players
	var seated := screen.seat >= 0
	var spare_places := 1 if screen.occasion.covers_right else 0
	var marks := _marks(screen.arena, players.size() - int(seated) + spare_places)
	own.get_parent().visible = seated
	_seats.resize(players.size())
	for step: int in players.size():
		var number := (maxi(screen.seat, 0) + step) % players.size()
		var is_own := number == screen.seat
		var mark := marks[_rivals.size()] if not is_own else Transform2D()
		var seat := own if is_own else _add_rival(mark, marks.size() > Arena.MOST_OPPONENTS)
		var size := PLAYER_KING_SCALE if is_own else mark.get_scale().x
		seat.take(players[number].character, screen.name_of(number), size, screen.arena.light_tint)
		seat.chosen.connect(chosen.emit.bind(number))
		seat.left.connect(left.emit)
		_seats[number] = seat
	for number: int in _seats.size():
		var button := _seats[number].button
		button.focus_neighbor_left = _seats[number - 1].button.get_path()
		button.focus_neighbor_right = _seats[(number + 1) % _seats.size()].button.get_path()
		button.focus_neighbor_top = ^"."
	below.focus_neighbor_top = _rivals[floori(_rivals.size() / 2.0)].button.get_path()


func at(seat: int) -> BluffSeat:
	return _seats[seat]


## Where each King is, by seat.
func places() -> PackedVector2Array:
	return _seats.map(func(seat: BluffSeat) -> Vector2: return seat.global_position)


## The button of the King nearest to the player's own buttons.
func nearest_button() -> Button:
	return _rivals[-1].button


func any_rival() -> Speaker:
	return _rivals.pick_random().speaker


## Shows each seat's count and latest claim as [param view] has them.
func settle(view: Dictionary) -> void:
	for number: int in _seats.size():
		_seats[number].count = view.counts[number]
		var claims: Array = view.conduct[number].claims
		if view.placed and view.turn == number:
			claims = [{"rank": view.rank, "count": view.placed, "shown": []}]
		_seats[number].show_claim(claims[0] if claims else {})
		if number in view.passed:
			_seats[number].show_note(tr("Passed"))
		_seats[number].show_place(view.out.find(number) + 1)


## Marks [param seat] as the one whose turn it is; -1 marks none.
func point_at(seat: int) -> void:
	for number: int in _seats.size():
		_seats[number].set_active(number == seat)


## Marks the seats that have yet to answer.
func show_waiting(waiting: Array) -> void:
	for number: int in _seats.size():
		_seats[number].set_waiting(number in waiting)


## Turns every head to [param seat], who has just played.
func watch(seat: int) -> void:
	show_waiting([])
	var target := _seats[seat]
	for rival: BluffSeat in _rivals:
		var across := 0.0 if target == own else target.position.x - rival.position.x
		rival.speaker.king.turn(clampf(across / FULL_TURN_PIXELS, -1.0, 1.0))


## Lets [param seat] alone say translated [param text]. The player's own King keeps quiet.
func speak(seat: int, text: String) -> void:
	for rival: BluffSeat in _rivals:
		rival.speaker.say(text if rival == _seats[seat] else "")


## All [param callers] round on [param seat], each with his time in [param millis] if there are any.
func accuse(seat: int, callers: Array, millis: Array) -> void:
	show_waiting([])
	speak(seat, "")
	_seats[seat].speaker.react(&"brace")
	for place: int in callers.size():
		var caller := _seats[callers[place]]
		var time := BluffWords.seconds(millis[place]) if millis and millis[place] else ""
		caller.speaker.react(&"accuse")
		if caller != own or time:
			caller.speaker.say(("%s %s" % [tr("Bluff!"), time]).strip_edges())


## The player and the caller take the verdict of [param reveal], and one of them has a word.
func judge(reveal: Dictionary) -> void:
	var player := _seats[reveal.seat]
	var shown: Array = reveal.cards
	player.show_claim(
		{"rank": reveal.rank, "count": shown.size(), "shown": shown, "lie": reveal.lie}
	)
	player.speaker.react(&"idle" if reveal.lie else &"gloat")
	_seats[reveal.caller].speaker.react(&"gloat" if reveal.lie else &"idle")
	if player == own or (_seats[reveal.caller] != own and randf() < 0.5):
		_remark(reveal.caller, &"caught_you" if reveal.lie else &"wrong_call")
	else:
		_remark(reveal.seat, &"caught" if reveal.lie else &"vindicated")


func celebrate(winners: Array) -> void:
	point_at(-1)
	for number: int in _seats.size():
		_seats[number].speaker.react(&"win" if number in winners else &"lose")
	if _seats[winners[0]] == own:
		_remark(_seats.find(_rivals.pick_random()), &"lose")
	else:
		_remark(winners[0], &"win")


func _remark(seat: int, occasion: StringName) -> void:
	speak(seat, _seats[seat].speaker.king.line(occasion))


## Where [param count] Kings sit. More than an arena has places for are spread along its places.
func _marks(arena: Arena, count: int) -> Array[Transform2D]:
	var chairs := arena.seats(count)
	var marks: Array[Transform2D] = []
	for number: int in count:
		var along := number * (chairs.size() - 1.0) / maxi(1, count - 1)
		var before := chairs[floori(along)].transform
		marks.append(before.interpolate_with(chairs[ceili(along)].transform, fmod(along, 1.0)))
	return marks


func _add_rival(mark: Transform2D, crowded: bool) -> BluffSeat:
	var seat: BluffSeat = SEAT.instantiate()
	seat.position = mark.origin
	if crowded:
		seat.scale = Vector2.ONE * CROWDED_SCALE
		seat.position.x = lerpf(BluffCards.CENTRE.x, mark.origin.x, CROWDED_SPREAD)
	add_child(seat)
	# A King alone is too tall to speak over his own head.
	seat.speaker.speaks_overhead = mark.get_scale().x < 1.0
	_rivals.append(seat)
	return seat
