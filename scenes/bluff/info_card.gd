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
	%Level.text = tr("Level: %s") % tr(str(player.bot).get_slice("-", 0).capitalize())
	%Plays.text = tr("Plays: {plays}. Caught lying: {caught}.").format(conduct)
	%Calls.text = tr("Calls: {calls}. Right: {right_calls}.").format(conduct)
	%Claims.show_claims(conduct.claims)
	%Lies.show_claims(conduct.lies)


func _on_closed() -> void:
	get_tree().paused = false


func _on_log_pressed() -> void:
	Stage.open(BluffScreen.LOG, {"screen": _screen})
