extends Occasion
## A duel or a side match of the Long Con, which leads back to the run instead of to the results.

const PARTING_SECONDS := 0.6


func conclude(_outcome: Dictionary) -> void:
	await get_tree().create_timer(PARTING_SECONDS, false).timeout
	MatchDirector.continue_run()
