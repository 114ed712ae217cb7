extends Modal
## The menu over a match. A match on this machine stands still beneath it.

var _screen: MatchScreen


## Takes the "screen" that it pauses.
func enter(args: Dictionary) -> void:
	_screen = args.screen
	var local: bool = _screen.intro.local
	get_tree().paused = local
	title = "Paused" if local else "The match goes on"
	%Rules.text = MatchTitle.translated(_screen.intro.staging.title)
	%Restart.visible = local and _screen.occasion.restartable
	%Leave.text = _screen.occasion.exit_text


func _on_closed() -> void:
	get_tree().paused = false


func _on_restart_pressed() -> void:
	if await Stage.confirm(tr("Restart Match?"), tr("This match is dropped, for a new deal.")):
		MatchDirector.rematch()


func _on_leave_pressed() -> void:
	var warning := tr(_screen.occasion.leave_warning)
	if _screen.intro.local or await Stage.confirm(tr("Leave the Table?"), warning):
		_screen.occasion.leave()
