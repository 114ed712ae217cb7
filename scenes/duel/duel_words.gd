class_name DuelWords
extends RefCounted
## What the duel's banner says, in the second person for the player and by name for the rival.

var _screen: MatchScreen


func _init(screen: MatchScreen) -> void:
	_screen = screen


func first(seat: int) -> String:
	return _screen.words(seat, tr("You go first"), tr("{name} goes first"))


func must_claim(seat: int, rank: int) -> String:
	return _claim(seat, rank, tr("Play any card as {rank}"), tr("{name} must claim {rank}"))


func claims(seat: int, rank: int) -> String:
	return _claim(seat, rank, tr("You claim {rank}"), tr("{name} claims {rank}"))


func believes(seat: int) -> String:
	return _screen.words(seat, tr("You believe it"), tr("{name} believes it"))


func calls(seat: int) -> String:
	return _screen.words(seat, tr("You call it!"), tr("{name} calls it!"))


## Who lied, and who pays.
func verdict(reveal: Dictionary) -> String:
	if reveal.lie:
		return _screen.words(reveal.loser, tr("You lied, so you pay"), tr("{name} lied, and pays"))
	return _screen.words(reveal.loser, tr("It was true: you pay"), tr("It was true: {name} pays"))


## The verdict again with its cards, to stand until the next play is judged.
func recap(reveal: Dictionary) -> String:
	var shown := CardNames.rank_of(reveal.card)
	var cards := {"claim": CardNames.one(reveal.rank), "card": CardNames.one(shown)}
	var showing := tr("Claimed {claim}, but showed {card}") if reveal.lie else tr("Showed {claim}")
	if not reveal.lie and shown != reveal.rank:
		showing = tr("Showed {card}, which passed as {claim}")
	return "%s\n%s" % [showing.format(cards), verdict(reveal)]


func reset(seat: int) -> String:
	return _screen.words(seat, tr("You play the Reset Card!"), tr("{name} plays the Reset Card!"))


func heals(seat: int, amount: int) -> String:
	var yours := tr("You heal {count} HP")
	return _screen.words(seat, yours, tr("{name} heals {count} HP"), {"count": amount})


## A claim as the history tells it.
func claimed(seat: int, rank: int) -> String:
	var facts := {"rank": CardNames.one(rank)}
	return _screen.words(seat, tr("You claimed {rank}"), tr("{name} claimed {rank}"), facts)


func answered(judge: int, called: bool) -> String:
	if called:
		return _screen.words(judge, tr("You called it"), tr("{name} called it"))
	return _screen.words(judge, tr("You believed it"), tr("{name} believed it"))


## What a [param play] of the history really was, as far as the player knows.
func truth_of(play: Dictionary) -> String:
	if play.lie == null:
		return tr("Never shown")
	var truth := tr("A lie: it was {card}") if play.lie else tr("True: it was {card}")
	if not play.lie and play.real != play.rank:
		truth = tr("Passed as true: it was {card}")
	return truth.format({"card": CardNames.one(play.real)})


## Who paid for a [param play] of the history, or who knows of it.
func fate_of(play: Dictionary) -> String:
	if play.called:
		var loser: int = play.seat if play.lie else 1 - play.seat
		return _screen.words(loser, tr("You lost the call"), tr("{name} lost the call"))
	if play.shown:
		return tr("Came to light later")
	return "" if play.lie == null else tr("Only you know")


## One [param lie] out of a spilled sack.
func spilled(lie: Dictionary) -> String:
	if lie.card == null:
		return tr("A charm slipped in %d more!") % lie.worth
	var card := CardNames.one(CardNames.rank_of(lie.card))
	var said := tr("That {claim} was {card}!")
	return said.format({"claim": CardNames.rank(lie.rank), "card": card})


func _claim(seat: int, rank: int, yours: String, theirs: String) -> String:
	var name := CardNames.rank(rank)
	var loud := CardNames.one(rank).replace(name, name.to_upper())
	return _screen.words(seat, yours, theirs, {"rank": loud})
