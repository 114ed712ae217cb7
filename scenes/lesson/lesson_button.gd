extends Button
## A button that starts a lesson, for a set-up screen to instance.

## The game that the lesson teaches.
@export_enum("duel", "smuggler", "bluff") var game: String = "bluff"


func _pressed() -> void:
	MatchDirector.start_lesson(game)
