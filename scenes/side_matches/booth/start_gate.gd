class_name StartGate
extends GuardedButton
## The button that a side match waits at, such as Ready. It decides nothing: whatever the booth is
## asked to show meanwhile is kept, and shown in order once the gate opens.

## Emitted when the match's clock should stop, and when it should run again.
signal held(held: bool)

## The longest wait at an online table, whose clock runs on. With LEAD_SECONDS it must stay within
## the server's READY_SECONDS.
const ONLINE_SECONDS := 4.0
## The longest wait for a flourish, which a player may also skip.
const FLOURISH_SECONDS := 10.0
## The least time that the awaited beat gets to itself before those behind it are shown.
const LEAD_SECONDS := 0.7

## Whether the match is on this machine, so that its clock can be stopped.
var local: bool = true

var _kept: Array[Callable] = []
var _is_flourish: bool = false
var _is_catching_up: bool = false

@onready var _clock: Countdown = $Clock
@onready var _lead: Timer = $Lead


## The key that presses the button must not go on to skip what the button starts.
func _unhandled_input(event: InputEvent) -> void:
	if has_focus() and event.is_action(&"ui_accept"):
		get_viewport().set_input_as_handled()


## Shows the button with [param words], and calls [param then] once it is pressed.
func shut(words: String, is_flourish: bool, then: Callable) -> void:
	if _is_catching_up:
		then.call()
		return
	text = words
	_is_flourish = is_flourish
	_kept = [then]
	arm()
	grab_focus()
	if not local:
		_clock.start(ONLINE_SECONDS)
	elif is_flourish:
		_clock.start(FLOURISH_SECONDS)
		held.emit(true)


## Keeps [param job] for later if the gate is shut, and says whether it did.
func keeps(job: Callable) -> bool:
	if _is_shut():
		_kept.append(job)
	return _is_shut()


## As [method keeps], for a beat. Unless the clock was stopped for a flourish, a new beat means
## that the match has moved on, so the gate gives way.
func keeps_beat(job: Callable) -> bool:
	if not (local and _is_flourish):
		give_way()
	return keeps(job)


## As [method keeps], for a decision. Its time must not run out while the gate is shut.
func keeps_decision(job: Callable) -> bool:
	var kept := keeps(job)
	if kept:
		held.emit(true)
	return kept


## Opens the gate if it is only a flourish.
func skip() -> void:
	if _is_flourish:
		give_way()


## Opens the gate, and shows all that was kept at once.
func give_way() -> void:
	if not _is_shut():
		return
	_put_away()
	_lead.stop()
	_catch_up(_kept.size())
	held.emit(false)


func _is_shut() -> bool:
	return not _is_catching_up and not _kept.is_empty()


func _put_away() -> void:
	_clock.stop()
	hide()


func _catch_up(count: int) -> void:
	_is_catching_up = true
	for _index: int in count:
		_kept.pop_front().call()
	_is_catching_up = false


func _on_pressed() -> void:
	_put_away()
	_catch_up(1)
	if _kept.is_empty():
		held.emit(false)
	else:
		_lead.start(LEAD_SECONDS)
