class_name TextField
extends HBoxContainer
## A line of the player's own text that a gamepad or a mouse alone can also write.

## Emitted when the player has finished changing the text.
signal committed(text: String)

const LETTER_BOARD := "res://scenes/ui/letter_board.tscn"

## What is asked for: the field's spoken name, and the heading over the on-screen letters.
@export var title: String = ""
## Shown while the field is empty.
@export var placeholder: String = ""
## The most characters that it takes.
@export var most_letters: int = 16

## What the field holds. Use it once the node is ready.
var text: String:
	get:
		return _line.text
	set(value):
		_line.text = value
		_committed = value

var _committed: String = ""

@onready var _line: LineEdit = $Line


func _ready() -> void:
	_line.accessibility_name = title
	_line.placeholder_text = placeholder
	_line.max_length = most_letters


## Ends an edit that is under way.
func commit() -> void:
	if text != _committed:
		_committed = text
		committed.emit(text)


func _on_line_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if event is InputEventJoypadButton and event.is_action_pressed(&"ui_accept"):
		_line.accept_event()
		_open_letters()
	elif key and key.pressed and key.unicode >= KEY_SPACE and key.is_action(&"ui_cancel"):
		# Back has been rebound to a letter, which here is only a letter.
		_line.accept_event()
		_line.insert_text_at_caret(String.chr(key.unicode))
	elif key and key.pressed and not _line.is_editing() and _writes(key):
		# Enter ends an edit but leaves the focus here, where typing would otherwise be ignored.
		_line.edit()


func _writes(key: InputEventKey) -> bool:
	if Focus.is_navigation(key) or key.is_action(&"ui_accept"):
		return false
	var edits: Array[StringName] = [&"ui_text_backspace", &"ui_text_select_all", &"ui_paste"]
	return key.unicode >= KEY_SPACE or edits.any(key.is_action)


## A line that is being edited keeps left and right for its caret, which would trap a gamepad.
func _on_editing_toggled(editing: bool) -> void:
	if not editing:
		commit()
	elif Stage.device.kind != InputDevice.Kind.KEYBOARD:
		_line.unedit.call_deferred()


func _open_letters() -> void:
	var args := {"title": title, "text": text, "most_letters": most_letters}
	var board: LetterBoard = Stage.open(LETTER_BOARD, args)
	board.written.connect(_on_written)


func _on_written(words: String) -> void:
	_line.text = words
	commit()
