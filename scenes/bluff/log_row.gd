class_name LogRow
extends PanelContainer
## One play of the log: who claimed what, any cards that were seen, and what became of the pile.

## Where a log entry, which is an array, has each of its parts, and where its call does.
enum Entry { SEAT, RANK, COUNT, PILE, CALL }
enum Call { CALLER, LIE, TAKER, SHOWN }


## Shows [param entry] as play [param number]. [param lie] is empty unless it is known to have
## been a lie that got through.
func show_play(number: int, entry: Array, lie: Dictionary, screen: MatchScreen) -> void:
	var words := BluffWords.new(screen)
	var called: Array = entry[Entry.CALL] if entry[Entry.CALL] else []
	var told: PackedStringArray = []
	if called:
		var pile: int = entry[Entry.PILE]
		told.append(words.called(called[Call.CALLER], called[Call.LIE], called[Call.SHOWN], pile))
	elif lie:
		told.append(tr("A lie got through: %s.") % BluffWords.ranks_of(lie.cards))
	if entry[Entry.PILE] > 0 and not called:
		told.append(tr("All passed, and %s left the game.") % BluffWords.cards(entry[Entry.PILE]))
	%Number.text = str(number)
	%Who.text = screen.name_of(entry[Entry.SEAT])
	%Seal.press(entry[Entry.RANK], 0.0)
	%Claim.text = CardNames.many(entry[Entry.RANK], entry[Entry.COUNT])
	%Outcome.text = " ".join(told)
	%Cross.modulate.a = float(not lie.is_empty() or (called and called[Call.LIE]))
	self_modulate.a = float(entry[Entry.PILE] > 0)
