class_name ChoiceList
extends VBoxContainer
## A row for each thing that the player can do: its button, and its rule. Options that differ only
## in which charm or trick is given up share a row, with a token for each.

signal chosen(option: Dictionary)

const ROW := preload("res://scenes/long_con/rooms/choice.tscn")
const TOKEN_SIDE := 54.0
const REFUSED := Color("9c2438")

## Where the focus starts: the first button that is not refused. A token would open its rule card.
var first_open: Button


func offer(options: Array) -> void:
	first_open = null
	for old: Node in get_children():
		remove_child(old)
		old.queue_free()
	var rows: Dictionary[String, Control] = {}
	for option: Dictionary in options:
		if option.words not in rows:
			rows[option.words] = _add_row(option)
		if _gives_up(option):
			var token := CharmToken.create(option.item, TOKEN_SIDE)
			token.note = tr("Press to give this up.")
			token.pressed.connect(_confirm.bind(option))
			rows[option.words].get_node(^"Tokens").add_child(token)
			Focus.link_row(token.get_parent())


func _add_row(option: Dictionary) -> Control:
	var row: Control = ROW.instantiate()
	var button: Button = row.get_node(^"Button")
	var rule: Label = row.get_node(^"Rule")
	add_child(row)
	button.text = option.words
	button.visible = not _gives_up(option)
	button.pressed.connect(chosen.emit.bind(option))
	row.get_node(^"Tokens").visible = _gives_up(option)
	rule.text = ItemWords.rule_of(option)
	if _gives_up(option):
		rule.text = (
			"%s: %s" % [tr(option.words), rule.text if option.rule else tr("pick one to give up.")]
		)
	if option.refusal:
		rule.text = ("%s %s" % [rule.text, RunWords.refusal(option)]).strip_edges()
		rule.add_theme_color_override(&"font_color", REFUSED)
		button.theme_type_variation = &"QuietButton"
	elif option.kind == "take" or get_child_count() == 1 and option.kind == "go_on":
		button.theme_type_variation = &"GreenButton"
	if button.visible and not option.refusal and not first_open:
		first_open = button
	rule.visible = not rule.text.is_empty()
	button.accessibility_description = rule.text
	return row


func _gives_up(option: Dictionary) -> bool:
	return option.item != null and option.kind != "take"


func _confirm(option: Dictionary) -> void:
	var title := Template.fill(tr("Give Up {name}?"), {"name": ItemWords.name_of(option.item)})
	if await Stage.confirm(title, ItemWords.rule_of(option.item), tr(option.words), tr("Keep It")):
		chosen.emit(option)
