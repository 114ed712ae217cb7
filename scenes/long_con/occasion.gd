extends Occasion
## A duel or a side match of the Long Con. It teaches a first run's duels, and leads back to the
## run instead of to the results.

const PARTING_SECONDS := 0.6
## What may be explained at each kind of decision, in order: keys of [constant RunHint.SENTENCES].
const TOPICS: Dictionary[String, Array] = {
	"place": ["lies", "sack"],
	"judge": ["calling", "tell"],
}


func attend(match_screen: MatchScreen) -> void:
	super(match_screen)
	if screen.intro.game == "duel":
		MatchDirector.decision_opened.connect(_teach)
		MatchDirector.decision_closed.connect($Hint.dismiss)


func conclude(_outcome: Dictionary) -> void:
	await Wait.seconds(PARTING_SECONDS, false)
	MatchDirector.continue_run()


func _teach(decision: Dictionary) -> void:
	($Hint as RunHint).teach(TOPICS.get(decision.kind, []))
