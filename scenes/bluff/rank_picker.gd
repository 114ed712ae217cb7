class_name RankPicker
extends PanelContainer
## Asks which rank the player claims for the cards that they have laid out.

## Emitted with the player's choice.
signal named(rank: int)
## Emitted when the player wants the cards back.
signal cancelled

const RANK_BUTTON := preload("res://scenes/bluff/rank_button.tscn")


func _unhandled_input(event: InputEvent) -> void:
	if not visible:
		return
	if event.is_action_pressed(&"ui_cancel") and %Back.visible:
		cancelled.emit()
	elif Focus.is_navigation(event) and not get_viewport().gui_get_focus_owner():
		Focus.take(self)
	else:
		return
	get_viewport().set_input_as_handled()


## Offers [param ranks] for [param codes]. The ranks of those cards are green, and have the focus.
func ask(ranks: Array, codes: Array, may_cancel: bool) -> void:
	for old: Node in %Ranks.get_children():
		%Ranks.remove_child(old)
		old.queue_free()
	var laid := codes.map(CardNames.rank_of)
	var first: Button = null
	for rank: int in ranks:
		var button: Button = RANK_BUTTON.instantiate()
		button.text = CardNames.index(rank)
		button.accessibility_name = CardNames.many(rank, codes.size())
		button.pressed.connect(named.emit.bind(rank))
		button.focus_entered.connect(_spell_out.bind(button))
		button.mouse_entered.connect(_spell_out.bind(button))
		%Ranks.add_child(button)
		if rank in laid:
			button.theme_type_variation = &"GreenButton"
			first = first if first else button
	%Back.visible = may_cancel
	show()
	(first if first else %Ranks.get_child(floori(ranks.size() / 2.0))).grab_focus()


func _spell_out(button: Button) -> void:
	%Title.text = tr("Claim %s?") % button.accessibility_name


func _on_back_pressed() -> void:
	cancelled.emit()
