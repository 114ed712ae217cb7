extends Control
## The coach suggests one next thing from a corner of the title. He takes no focus.

const SCREENS: Dictionary[String, String] = {
	"long_con": "res://scenes/long_con/menus/lobby.tscn",
	"friends": "res://scenes/online/online.tscn",
}

## The buttons to his left. The engine finds no neighbours outside a menu, so he links to them.
@export var neighbours: Array[Control] = []

var _suggestion: Dictionary = {}


func _ready() -> void:
	# A demo passes through the title, and would use up a newcomer's offer of a lesson.
	if "demo" in OS.get_cmdline_user_args():
		queue_free()
		return
	for neighbour: Control in neighbours:
		neighbour.focus_neighbor_right = %Accept.get_path()
	for button: Control in [%Accept, %Decline] if neighbours else []:
		button.focus_neighbor_left = neighbours[0].get_path()
	_suggest()


func _suggest() -> void:
	_suggestion = Menus.suggestion()
	if _suggestion.is_empty():
		_leave()
		return
	$Bubble/Lines/Words.text = _suggestion.words
	%Accept.text = _suggestion.accept
	%Accept.accessibility_description = tr(_suggestion.words)


func _leave() -> void:
	for neighbour: Control in neighbours:
		neighbour.focus_neighbor_right = NodePath()
	if neighbours and %Decline.has_focus():
		neighbours[0].grab_focus()
	hide()
	queue_free()


func _on_accept_pressed() -> void:
	Menus.answer_suggestion(_suggestion.id)
	if _suggestion.lesson:
		MatchDirector.start_lesson(_suggestion.lesson)
	elif _suggestion.duel:
		MatchDirector.start_duel(_suggestion.duel)
	else:
		Stage.go(SCREENS[_suggestion.screen])


## One who wants no lesson may still want a duel. After any other refusal he goes, for this visit.
func _on_decline_pressed() -> void:
	Menus.answer_suggestion(_suggestion.id)
	if _suggestion.lesson:
		Stage.notify(tr("The lessons are in the Field Manual, whenever you like."))
		_suggest()
	else:
		_leave()
