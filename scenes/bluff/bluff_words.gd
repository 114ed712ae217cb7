class_name BluffWords
extends RefCounted
## What Bluff's banner says, in the second person for the player and by name for the others.

var _screen: MatchScreen


func _init(screen: MatchScreen) -> void:
	_screen = screen


## "1 card", "12 cards".
static func cards(count: int) -> String:
	return TranslationServer.translate_plural("%d card", "%d cards", count) % count


## A claim as its maker says it: "Two Queens."
static func aloud(rank: int, count: int) -> String:
	var claim := CardNames.many(rank, count)
	return "%s%s." % [claim.left(1).to_upper(), claim.substr(1)]


func first(seat: int) -> String:
	return _screen.words(seat, tr("You go first"), tr("{name} goes first"))


func to_play(seat: int, rank: int) -> String:
	var facts := {"ranks": CardNames.plural(rank).to_upper()}
	return _screen.words(seat, tr("Your turn: claim {ranks}"), tr("{name} to play {ranks}"), facts)


func claims(seat: int, rank: int, count: int) -> String:
	var facts := {"claim": CardNames.many(rank, count)}
	return _screen.words(seat, tr("You claim {claim}"), tr("{name} claims {claim}"), facts)


## Whose call counts, and why if there were several.
func calls(callers: Array) -> String:
	if callers.size() == 1:
		return _screen.words(callers[0], tr("You call it!"), tr("{name} calls it!"))
	var yours := tr("{count} call, and you are nearest")
	var theirs := tr("{count} call: {name} is nearest")
	return _screen.words(callers[0], yours, theirs, {"count": callers.size()})


func verdict(reveal: Dictionary) -> String:
	if reveal.lie:
		return _screen.words(reveal.seat, tr("You lied!"), tr("{name} lied!"))
	return _screen.words(reveal.seat, tr("You told the truth!"), tr("{name} told the truth!"))


func takes(seat: int, count: int) -> String:
	var facts := {"cards": cards(count)}
	return _screen.words(seat, tr("You take {cards}"), tr("{name} takes {cards}"), facts)


## Why the game is over.
func ending(outcome: Dictionary) -> String:
	if outcome.reason == "play_limit":
		return tr("The plays have run out, so the fewest cards decide it.")
	return tr("The last cards are down, and they stand.")
