extends Occasion
## A duel of the Royal Ladder, which ends in the King's last words rather than the usual results.

const PARLEY := "res://scenes/ladder/parley.tscn"
const ENDING := "res://scenes/ladder/ending.tscn"
const REVIEW := "res://scenes/review/review.tscn"


func conclude(outcome: Dictionary) -> void:
	var rung: String = screen.intro.staging.stage
	var won: bool = screen.seat in outcome.winners
	var aftermath: Dictionary = $Ladder.aftermath(rung, won)
	if aftermath.is_empty() or outcome.winners.is_empty():
		super(outcome)
		return
	var review := Stage.open.bind(REVIEW, {"match": ""})
	var choices := {exit_text: leave, "Review": review, "Try Again": MatchDirector.rematch}
	if aftermath.crowns:
		choices = {"Review": review, "Take the Throne": _go_on.bind(ENDING, rung)}
	elif won:
		choices = {"Review": review, "Onward!": _go_on.bind(exit_path, rung)}
	var parley := {
		"title": "Victory!" if won else "Defeat",
		"king": screen.intro.players[1 - screen.seat],
		"lines": aftermath.lines,
		"choices": choices,
		"won": won,
	}
	Stage.open(PARLEY, parley)


func _go_on(path: String, won_rung: String) -> void:
	MatchDirector.leave()
	Stage.go(path, {"won": won_rung})
