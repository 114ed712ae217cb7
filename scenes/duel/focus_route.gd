extends Presenter
## Lets keys and a pad reach what lies on the table to be inspected or used: sacks, charms, tricks.
##
## Down from the hand, or left from the answers, enters the player's row. Up leads on to the
## rival's row, and down or Back returns to the decision.

var _own: Array[Control] = []
var _theirs: Array[Control] = []

@onready var _hand: Hand = %Cards.get_node(^"Hand")
@onready var _buttons: JudgeButtons = %JudgeButtons


func _input(event: InputEvent) -> void:
	var focus := get_viewport().gui_get_focus_owner()
	var sideways := focus and _buttons.is_ancestor_of(focus) and _is_step(event, &"ui_left")
	if sideways or (focus == _hand and _is_step(event, &"ui_down")):
		_gather()
		if _own:
			_go(_entrance())
	elif focus in _own or focus in _theirs:
		_steer(event, focus)


func _withdraw() -> void:
	var focus := get_viewport().gui_get_focus_owner()
	if focus is CharmToken or focus is Sack:
		focus.release_focus()


func _gather() -> void:
	_own.assign(%OwnCharms.get_children() + [%OwnSack] + %OwnTricks.get_children())
	_own.append(%SecondClaim)
	_own = _own.filter(Focus.can_take)
	_theirs.assign(%RivalCharms.get_children() + [%RivalSack])
	_theirs = _theirs.filter(Focus.can_take)


## The last thing that can be used, or else the sack.
func _entrance() -> Control:
	var usable := _own.filter(func(each: Control) -> bool: return each.has_meta(&"option"))
	return usable[-1] if usable else %OwnSack if %OwnSack in _own else _own[-1]


func _steer(event: InputEvent, focus: Control) -> void:
	var row := _own if focus in _own else _theirs
	if _is_step(event, &"ui_left") or _is_step(event, &"ui_right"):
		_go(row[posmod(row.find(focus) + (1 if event.is_action(&"ui_right") else -1), row.size())])
	elif _is_step(event, &"ui_up"):
		_go(_theirs[0] if row == _own and _theirs else _decision_control())
	elif _is_step(event, &"ui_down"):
		_go(_entrance() if row == _theirs else _decision_control())
	elif event.is_action_pressed(&"ui_cancel"):
		_go(_decision_control())
	elif Focus.is_navigation(event) and event is InputEventJoypadMotion:
		get_viewport().set_input_as_handled()


func _decision_control() -> Control:
	if Focus.can_take(_hand):
		return _hand
	return Focus.first_in(%ClaimPicker if %ClaimPicker.visible else _buttons)


func _go(control: Control) -> void:
	get_viewport().set_input_as_handled()
	get_viewport().gui_release_focus()
	if control:
		control.grab_focus()


## A leaning stick sends a stream of events, of which only the first is a step.
func _is_step(event: InputEvent, action: StringName) -> bool:
	if not event.is_action_pressed(action):
		return false
	return (
		event is not InputEventJoypadMotion or Input.is_action_just_pressed_by_event(action, event)
	)
