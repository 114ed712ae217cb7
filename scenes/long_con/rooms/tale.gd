class_name TaleRoom
extends RunRoom
## A room that tells a short tale on a sheet, offers its choices, and then tells what came of one.

const READING_SECONDS := 0.5


func show_view(new_view: Dictionary) -> void:
	super(new_view)
	%Title.text = tr(view.door.name)
	%Story.text = tr(view.change.told) if view.change else _opening()
	%Outcome.text = _outcome_of(view.change) if view.change else ""
	%Outcome.visible = not %Outcome.text.is_empty()
	%Gift.visible = view.gift != null
	if view.gift:
		%GiftToken.item = view.gift
		ItemWords.write_up(view.gift, %GiftName, %GiftKind, %GiftRule)
	%Choices.offer(view.options)
	create_tween().tween_property(%Story, ^"visible_ratio", 1.0, READING_SECONDS).from(0.0)


func react_to(_option: Dictionary) -> void:
	Sound.play(&"page")
	if view.gift:
		%GiftToken.fire()


func take_focus() -> void:
	Focus.take(self, %Choices.first_open)


## What is told before the choice.
func _opening() -> String:
	return tr(view.story)


func _outcome_of(change: Dictionary) -> String:
	var lines := PackedStringArray()
	var templates := {
		"coins": tr("Coins {change}"),
		"hearts": tr("Hearts {change}"),
		"max_hearts": tr("Most hearts {change}"),
	}
	for what: String in templates:
		if change[what]:
			lines.append(templates[what].format({"change": "%+d" % change[what]}))
	return " · ".join(lines)


func _on_choices_chosen(option: Dictionary) -> void:
	chosen.emit(option)
