class_name DueRanks
extends PanelContainer
## The rank in question, and beside it what the rank rule makes worth knowing: the ranks of the
## player's coming turns, or those that may be claimed next, each with the copies in hand.

## The end of a long game is counted down from this many plays.
const WARNING_PLAYS := 30
const TITLES: Dictionary[String, String] = {"cycle": "Due", "near": "Last", "hold": "Round"}
const REMINDERS: Dictionary[String, String] = {
	"cycle": "The rank goes up by one each turn.",
	"near": "Claim the same rank, or one up or down.",
	"hold": "Add to the round, or pass.",
}

@onready var _seal: WaxSeal = %Seal


func show_view(view: Dictionary) -> void:
	var last: int = view.log[-1][LogRow.Entry.RANK] if view.log and view.pile else 0
	show_rank(view.rank if view.rank else last, view.rank_rule)
	var has_choice: bool = view.rank == 0 and view.pile > 0
	var ranks: Array = view.ranks if has_choice else view.coming
	%Ahead.text = "May be claimed" if has_choice else "Coming to you"
	%Coming.visible = not ranks.is_empty()
	%Reminder.visible = ranks.is_empty()
	var held: Array = view.hand.map(CardNames.rank_of)
	for chip: RankChip in %Chips.get_children():
		chip.visible = chip.get_index() < ranks.size()
		if chip.visible:
			chip.show_rank(ranks[chip.get_index()], held.count(ranks[chip.get_index()]))
	%Limit.visible = view.plays_left <= WARNING_PLAYS and view.plays_left > 0
	var left: int = view.plays_left
	%Limit.text = tr_n("Game ends in %d play", "Game ends in %d plays", left) % left


## Stamps [param rank], or with 0 shows that any may be led, under the rank [param rule].
func show_rank(rank: int, rule: String) -> void:
	show()
	if rank != _seal.rank:
		_seal.press(rank, 0.0 if _seal.rank == 0 else 0.25)
	%Any.visible = rank == 0
	%Heading.text = TITLES[rule] if rank else "Rank"
	%Reminder.text = REMINDERS[rule] if rank else "The leader may name any rank."
	var named := CardNames.plural(rank) if rank else tr("Any")
	%Now.accessibility_name = "%s: %s" % [tr(%Heading.text), named]
