class_name RunMenu
extends Modal
## The menu over a room of the run.


## Asks whether to give the run up. Awaiting the result gives a bool.
static func confirm_abandoning() -> Signal:
	var warning := Stage.tr("Its charms and coins are gone for good.")
	return Stage.confirm(Stage.tr("Abandon the Run?"), warning)


## Takes the run's view.
func enter(view: Dictionary) -> void:
	%Terms.text = RunWords.terms(view, $LongCon)
	%Abandon.visible = view.place != "ended"


func _on_abandon_pressed() -> void:
	if await confirm_abandoning():
		close()
		MatchDirector.abandon_run()
