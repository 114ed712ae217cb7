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
	return "%s\n%s" % [showing.format(cards), verdict(reveal)]


func reset(seat: int) -> String:
	return _screen.words(seat, tr("You play the Reset Card!"), tr("{name} plays the Reset Card!"))


func _claim(seat: int, rank: int, yours: String, theirs: String) -> String:
	var name := CardNames.rank(rank)
	var loud := CardNames.one(rank).replace(name, name.to_upper())
	return _screen.words(seat, yours, theirs, {"rank": loud})
