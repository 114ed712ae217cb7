extends Modal
## The options of Bluff that the set-up screen has no room for.

## Emitted with the values of all these options whenever one has changed.
signal changed(choice: Dictionary)


## Takes the "choice" so far.
func enter(args: Dictionary) -> void:
	%Options.recall(args.choice)
	%Tracker.focus_entered.connect(_explain.bind(%Tracker.accessibility_description))
	%Tracker.mouse_entered.connect(_explain.bind(%Tracker.accessibility_description))
	for key: String in $Setup.unused(args.choice):
		%Options.row(key).hide()


func _explain(text: String) -> void:
	%Help.text = text


func _on_option_changed(_key: String) -> void:
	changed.emit(%Options.choice())
