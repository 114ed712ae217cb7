extends Control
## The coach offers the duel lesson from a corner, on the first launch. He takes no focus.

## The buttons to his left. The engine finds no neighbours outside a menu, so he links to them.
@export var neighbours: Array[Control] = []


func _ready() -> void:
	if not $Lesson.offer():
		hide()
		queue_free()
		return
	for neighbour: Control in neighbours:
		neighbour.focus_neighbor_right = %Accept.get_path()
	for button: Control in [%Accept, %Decline] if neighbours else []:
		button.focus_neighbor_left = neighbours[0].get_path()


func _on_accept_pressed() -> void:
	MatchDirector.start_lesson("duel")


func _on_decline_pressed() -> void:
	$Lesson.decline()
	Stage.notify(tr("The lessons are in the Field Manual, whenever you like."))
	for neighbour: Control in neighbours:
		neighbour.focus_neighbor_right = NodePath()
	if neighbours:
		neighbours[0].grab_focus()
	queue_free()
