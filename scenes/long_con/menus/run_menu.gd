extends Modal
## The menu over a room of the run.


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause") and is_on_top():
		get_viewport().set_input_as_handled()
		close()
	super(event)


## Takes the run's view.
func enter(view: Dictionary) -> void:
	%Terms.text = RunWords.terms(view, $LongCon)
	%Abandon.visible = view.place != "ended"


func _on_abandon_pressed() -> void:
	if await Stage.confirm(tr("Abandon the Run?"), tr("Its charms and coins are gone for good.")):
		close()
		MatchDirector.abandon_run()
