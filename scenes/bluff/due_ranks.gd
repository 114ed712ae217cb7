class_name DueRanks
extends PanelContainer
## The rank that is due, and the ranks of the player's coming turns with the copies in hand.

## The end of a long game is counted down from this many plays.
const WARNING_PLAYS := 30

@onready var _seal: WaxSeal = %Seal


## Stamps the due [param rank].
func show_rank(rank: int) -> void:
	show()
	if rank != _seal.rank:
		_seal.press(rank, 0.0 if _seal.rank == 0 else 0.25)
	%Now.accessibility_name = tr("Due: %s") % CardNames.plural(rank)


func show_view(view: Dictionary) -> void:
	show_rank(view.rank)
	%Coming.show()
	var held: Array = view.hand.map(CardNames.rank_of)
	for turn: int in %Chips.get_child_count():
		var rank: int = view.coming[turn]
		(%Chips.get_child(turn) as RankChip).show_rank(rank, held.count(rank))
	%Limit.visible = view.plays_left <= WARNING_PLAYS and view.plays_left > 0
	var left: int = view.plays_left
	%Limit.text = tr_n("Game ends in %d play", "Game ends in %d plays", left) % left
