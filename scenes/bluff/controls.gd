class_name BluffControls
extends Control
## The player's answers to other seats' claims: pass, call, or pass until their own turn.

## Emitted with the answer: true to call, false to let the claim stand. The time is counted from
## the end of the claim's show, so skipping that gains nothing.
signal judged(called: bool, millis: int)
## Emitted when the player has asked to pass until their turn.
signal passing_begun

## Any slower answer is sent as taking this long.
const LONGEST_MILLIS := 60_000

var _last_play: bool = false
## How long the answers have been on offer.
var _open_seconds: float = 0.0

@onready var _buttons: JudgeButtons = $JudgeButtons
@onready var _until_turn: GuardedButton = $UntilTurn
@onready var _passing: Node = $Passing


func _process(delta: float) -> void:
	_open_seconds += delta


## A stray tap must not let a winning play go by, so the accept key brings no focus then.
func _shortcut_input(event: InputEvent) -> void:
	var unfocused := get_viewport().gui_get_focus_owner() == null
	if unfocused and _last_play and _buttons.visible and event.is_action(&"ui_accept"):
		get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	var unfocused := get_viewport().gui_get_focus_owner() == null
	if unfocused and Focus.can_take(_until_turn) and Focus.is_navigation(event):
		get_viewport().set_input_as_handled()
		_until_turn.grab_focus()


## Makes moving up from these controls lead to [param above].
func lead_to(above: Control) -> void:
	_until_turn.focus_neighbor_top = above.get_path()


## Passes on [param decision] if the player asked for that and it is safe, and tells whether it did.
func passes(decision: Dictionary, view: Dictionary) -> bool:
	_last_play = decision.kind == "challenge" and not _passing.covers(decision, view)
	show_passing(_passing.covers(decision, view))
	return _passing.answers(decision, view)


## Shows the answers among [param options].
func offer(options: Array) -> void:
	_open_seconds = 0.0
	_buttons.offer("pass" in options, "call" in options)


func withdraw() -> void:
	_buttons.hide()


## Shows "pass until my turn", or hides it and switches it off.
func show_passing(shown: bool) -> void:
	_until_turn.visible = shown
	if not shown:
		_until_turn.button_pressed = false


func _on_judged(called: bool) -> void:
	judged.emit(called, clampi(roundi(_open_seconds * 1000.0), 1, LONGEST_MILLIS))


func _on_until_turn_toggled(on: bool) -> void:
	_passing.switch(on)
	_until_turn.text = "Stop passing" if on else "Pass until my turn"
	# The key that skips the show would also press a focused button.
	_until_turn.release_focus()
	if on:
		passing_begun.emit()
