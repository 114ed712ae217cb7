extends Modal
## What the whole table has seen of one player. A match on this machine stands still beneath it.

var _screen: MatchScreen

@onready var _who: OptionRow = %Who


## Takes the "screen" of the match, and the "seat" to begin with.
func enter(args: Dictionary) -> void:
	_screen = args.screen
	get_tree().paused = _screen.intro.local
	_who.choices = range(_screen.intro.players.size()).map(_screen.name_of)
	_who.index = args.seat
	MatchDirector.view_settled.connect(_refresh.unbind(1))
	_refresh()


func _refresh() -> void:
	var seat := _who.index
	var player: Dictionary = _screen.intro.players[seat]
	var conduct: Dictionary = _screen.view.conduct[seat]
	%Portrait.character = player.character
	%Holds.text = BluffWords.cards(_screen.view.counts[seat])
	%Level.visible = player.bot != null
	%Level.text = tr("Level: %s") % tr(str(player.bot).capitalize())
	%Plays.text = tr("Plays: {plays}. Caught lying: {caught}.").format(conduct)
	%Calls.text = tr("Calls: {calls}. Right: {right_calls}.").format(conduct)
	%Claims.text = _list(conduct.claims.map(_tell_claim), tr("None yet."))
	%Lies.text = _list(conduct.lies.map(_tell_lie), tr("Nothing, so far."))


func _tell_claim(claim: Dictionary) -> String:
	var verdict := tr("A lie!") if claim.lie else tr("True.") if claim.shown else tr("Not called.")
	return "%s %s" % [BluffWords.aloud(claim.rank, claim.count), verdict]


func _tell_lie(claim: Dictionary) -> String:
	var ranks: Array = claim.shown.map(CardNames.rank_of).map(CardNames.rank)
	var facts := {"shown": ", ".join(ranks), "claim": CardNames.many(claim.rank, claim.count)}
	return tr("{shown} as {claim}.").format(facts)


func _on_closed() -> void:
	get_tree().paused = false


static func _list(lines: Array, otherwise: String) -> String:
	return "\n".join(lines) if lines else otherwise
