class_name LetterBoard
extends Modal
## An on-screen keyboard, for players who have only a gamepad or a mouse.

## Emitted with the text when the player chooses Done.
signal written(text: String)

const LETTERS := "1234567890abcdefghijklmnopqrstuvwxyz.-:/"

@export var letter_scene: PackedScene

@onready var _line: LineEdit = %Line
@onready var _letters: GridContainer = %Letters


func _ready() -> void:
	for letter: String in LETTERS:
		var button: Button = letter_scene.instantiate()
		button.text = letter
		button.pressed.connect(func() -> void: _type(button.text))
		_letters.add_child(button)
	first_focus = _letters.get_child(LETTERS.find("a"))


## Takes a "title", the "text" so far, and the "most_letters" allowed.
func enter(args: Dictionary) -> void:
	title = args["title"]
	_line.max_length = args["most_letters"]
	_type(args["text"])


func _type(letters: String) -> void:
	_line.text += letters
	_line.caret_column = _line.text.length()


func _on_erase_pressed() -> void:
	_line.text = _line.text.left(-1)
	_type("")


func _on_capitals_toggled(on: bool) -> void:
	for button: Button in _letters.get_children():
		button.text = button.text.to_upper() if on else button.text.to_lower()


func _on_done_pressed() -> void:
	close()
	written.emit(_line.text)
