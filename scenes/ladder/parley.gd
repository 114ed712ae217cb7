extends Modal
## A few lines before or after a duel. They all stay up, and the choices work from the start.

const LINE := preload("res://scenes/ladder/line.tscn")
const BUTTON := preload("res://scenes/ui/guarded_button.tscn")
const BUTTON_SIZE := Vector2(210, 60)
const LINE_GAP_SECONDS := 0.55


## Takes a "title", the "king" (his name and character), the "lines", and the "choices": by each
## button's text what it does, the last being the likeliest. One that does nothing closes this.
## After a duel, "won" says how it went.
func enter(args: Dictionary) -> void:
	title = args.title
	cancellable = not args.has("won")
	for said: Dictionary in args.lines:
		var line: ParleyLine = LINE.instantiate()
		%Lines.add_child(line)
		line.write(said, args.king, args.get("won"))
		line.speak_in(LINE_GAP_SECONDS * line.get_index())
	for text: String in args.choices:
		var button: Button = BUTTON.instantiate()
		var deed: Callable = args.choices[text]
		button.text = text
		button.custom_minimum_size = BUTTON_SIZE
		button.pressed.connect(deed if deed.is_valid() else close)
		%Choices.add_child(button)
		first_focus = button
	first_focus.theme_type_variation = &"GreenButton"
	if args.get("won"):
		%Floor.propagate_call(&"burst")
