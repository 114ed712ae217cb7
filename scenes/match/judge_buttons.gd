class_name JudgeButtons
extends VBoxContainer
## The two answers to a claim.
##
## Neither takes the focus by itself, since the key that skips the show also presses a focused
## button. The first press of it, or of a direction, only brings the focus here.

## Emitted with the answer: true to call, false to let the claim stand.
signal judged(called: bool)

## The words for letting a claim stand.
@export var believe_text: String = "Believe"
## The words for calling it; left empty, they follow the family setting.
@export var call_text: String = ""


func _ready() -> void:
	Prefs.changed.connect(_relabel)
	_relabel()


func _unhandled_input(event: InputEvent) -> void:
	var wants_focus := Focus.is_navigation(event) or event.is_action_pressed(&"ui_accept")
	if wants_focus and is_visible_in_tree() and not get_viewport().gui_get_focus_owner():
		get_viewport().set_input_as_handled()
		Focus.take(self)


## Shows the buttons, and enables those that the decision offers.
func offer(may_believe: bool = true, may_call: bool = true) -> void:
	$Believe.disabled = not may_believe
	$Call.disabled = not may_call
	show()
	modulate.a = 0.0
	create_tween().tween_property(self, ^"modulate:a", 1.0, GuardedButton.GUARD_SECONDS)


func _relabel() -> void:
	var usual := "Call Bluff!" if Prefs.family_words else "Call Bullshit!"
	$Believe.text = believe_text
	$Call.text = call_text if call_text else usual


func _on_pressed(called: bool) -> void:
	judged.emit(called)
