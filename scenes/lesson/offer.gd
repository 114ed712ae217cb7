extends Control
## The coach offers the duel lesson from a corner, on the first launch. He takes no focus.


func _ready() -> void:
	if not $Lesson.offer():
		hide()
		queue_free()


func _on_accept_pressed() -> void:
	$Lesson.start("duel", Prefs.presentation_speed)


func _on_decline_pressed() -> void:
	$Lesson.decline()
	Stage.notify(tr("The lessons are in the Field Manual, whenever you like."))
	var neighbour: Control = %Decline.find_valid_focus_neighbor(SIDE_LEFT)
	if neighbour:
		neighbour.grab_focus()
	queue_free()
