class_name BluffWords
extends RefCounted
## What Bluff's banner says, in the second person for the player and by name for the others.

const PLACES: Array[String] = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth"]
const AWARDS: Dictionary[String, String] = {
	"boldest_lie": "Boldest lie: {name}",
	"smoothest_liar": "Smoothest liar: {name}",
	"best_call": "Best call: {name}",
	"worst_call": "Worst call: {name}",
}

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


## The ranks of [param codes] as their corners print them: "7, 7, K".
static func ranks_of(codes: Array) -> String:
	return ", ".join(codes.map(CardNames.rank_of).map(CardNames.index))


## "First", "Second".
static func place(number: int) -> String:
	return TranslationServer.translate(PLACES[number - 1])


## A player's [param points] and [param wins] this evening, with those [param earned] just now.
static func score(points: int, earned: int, wins: int) -> String:
	var total := TranslationServer.translate_plural("%d point", "%d points", points) % points
	var won := TranslationServer.translate_plural("%d win tonight", "%d wins tonight", wins) % wins
	return "%s (+%d)\n%s" % [total, earned, won]


## How long a call took: "0.62 s".
static func seconds(millis: int) -> String:
	return TranslationServer.translate("%.2f s") % (millis / 1000.0)


func first(seat: int) -> String:
	return _screen.words(seat, tr("You go first"), tr("{name} goes first"))


## What is asked of the seat whose turn it is in [param view].
func to_play(view: Dictionary) -> String:
	var seat: int = view.turn
	if view.rank == 0:
		var leads: bool = view.pile == 0
		var yours := tr("Your lead: claim any rank") if leads else tr("Your turn: {choice}")
		var theirs := tr("{name} to lead") if leads else tr("{name} to play {choice}")
		var choice := "" if leads else tr("%s, %s or %s") % view.ranks.map(CardNames.index)
		return _screen.words(seat, yours, theirs, {"choice": choice})
	var facts := {"ranks": CardNames.plural(view.rank).to_upper()}
	if view.rank_rule == "hold":
		return _screen.words(seat, tr("Add {ranks}, or pass"), tr("{name} to add {ranks}"), facts)
	return _screen.words(seat, tr("Your turn: claim {ranks}"), tr("{name} to play {ranks}"), facts)


func claims(seat: int, rank: int, count: int) -> String:
	var facts := {"claim": CardNames.many(rank, count)}
	return _screen.words(seat, tr("You claim {claim}"), tr("{name} claims {claim}"), facts)


## Whose call counts, and why if there were several.
func calls(callers: Array, timed: bool) -> String:
	if callers.size() == 1:
		return _screen.words(callers[0], tr("You call it!"), tr("{name} calls it!"))
	var yours := tr("{count} call, and you are nearest")
	var theirs := tr("{count} call: {name} is nearest")
	if timed:
		yours = tr("{count} call, and you are quickest")
		theirs = tr("{count} call: {name} is quickest")
	return _screen.words(callers[0], yours, theirs, {"count": callers.size()})


func verdict(reveal: Dictionary) -> String:
	if reveal.lie:
		return _screen.words(reveal.seat, tr("You lied!"), tr("{name} lied!"))
	return _screen.words(reveal.seat, tr("You told the truth!"), tr("{name} told the truth!"))


func takes(seat: int, count: int) -> String:
	var facts := {"cards": cards(count)}
	return _screen.words(seat, tr("You take {cards}"), tr("{name} takes {cards}"), facts)


func passes(seat: int) -> String:
	return _screen.words(seat, tr("You pass"), tr("{name} passes"))


func goes_out(seat: int) -> String:
	return _screen.words(seat, tr("You are out!"), tr("{name} is out!"))


## A call in the log, with the cards that were [param shown] and the size of the [param pile].
func called(caller: int, lie: bool, shown: Array, pile: int) -> String:
	var right := tr("{name} caught a lie: {ranks}. The liar took {cards}.")
	var wrong := tr("{name} called in vain, and took {cards}.")
	var facts := {"name": _screen.name_of(caller), "ranks": ranks_of(shown), "cards": cards(pile)}
	return Template.fill(right if lie else wrong, facts)


func award_title(award: Dictionary) -> String:
	return Template.fill(tr(AWARDS[award.kind]), {"name": _screen.name_of(award.seat)})


func award_deed(award: Dictionary) -> String:
	if award.play == null:
		return tr("Got %d lies through") % award.count
	var entry: Array = _screen.view.log[award.play]
	var facts := {
		"claim": CardNames.many(entry[LogRow.Entry.RANK], entry[LogRow.Entry.COUNT]),
		"cards": cards(award.count),
	}
	var deeds := {
		"boldest_lie": tr("Claimed {claim}, with {cards} at stake"),
		"best_call": tr("Saw through {claim}, for {cards}"),
		"worst_call": tr("Doubted {claim}, and took {cards}"),
	}
	return Template.fill(deeds[award.kind], facts)


## Why the game is over.
func ending(outcome: Dictionary) -> String:
	if outcome.reason == "play_limit":
		return tr("The plays have run out, so the fewest cards decide it.")
	return tr("The last cards are down, and they stand.")
