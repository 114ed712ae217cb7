class_name ClaimPicker
extends PanelContainer
## Asks which rank the player will claim in place of the one announced.

## Emitted with the player's choice.
signal named(rank: int)

const BUTTON_SIZE := Vector2(62, 62)


## Offers [param ranks]. Those that [param hand] holds are green.
func ask(ranks: Array, hand: Array) -> void:
	for old: Node in $Ranks.get_children():
		old.free()
	var held := hand.map(CardNames.rank_of)
	for rank: int in ranks:
		var button := Button.new()
		button.text = CardNames.index(rank)
		button.custom_minimum_size = BUTTON_SIZE
		button.theme_type_variation = &"GreenButton" if rank in held else &""
		button.accessibility_name = CardNames.rank(rank)
		button.accessibility_description = tr("In your hand") if rank in held else ""
		button.pressed.connect(named.emit.bind(rank))
		$Ranks.add_child(button)
	Focus.link_row($Ranks)
	show()
	$Ranks.get_child(maxi(0, ranks.find_custom(held.has))).grab_focus()
