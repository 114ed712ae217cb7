@tool
extends AcceptDialog
## Runs a program without stopping the editor, and shows what it prints.

## Emitted when the program has ended.
signal finished(succeeded: bool)

var _process_info: Dictionary = {}
var _printed := PackedByteArray()

@onready var _output: RichTextLabel = %Output


func _ready() -> void:
	set_process(false)
	_output.custom_minimum_size *= EditorInterface.get_editor_scale()


func _process(_delta: float) -> void:
	var is_running := OS.is_process_running(_process_info.pid)
	for pipe: FileAccess in [_process_info.stdio, _process_info.stderr]:
		if pipe.get_length() > 0:
			_printed += pipe.get_buffer(pipe.get_length())
			_output.text = _printed.get_string_from_utf8()
	if not is_running:
		_end(OS.get_process_exit_code(_process_info.pid) == 0)


## Shows the dialog. [param button] is the text of the button that confirms it.
func ask(heading: String, message: String, button: String) -> void:
	title = heading
	ok_button_text = button
	%Message.text = message
	if not visible:
		popup_centered()


## Starts a program in the project's folder. Python programs learn which engine this is.
func run(program: String, arguments: PackedStringArray) -> void:
	OS.set_environment("GODOT", OS.get_executable_path())
	_process_info = OS.execute_with_pipe(program, arguments, false)
	_printed.clear()
	_output.text = "Working..." if _process_info else "%s could not be started." % program
	_output.show()
	get_ok_button().disabled = true
	if _process_info:
		set_process(true)
	else:
		_end(false)


func _end(succeeded: bool) -> void:
	set_process(false)
	_process_info = {}
	get_ok_button().disabled = false
	finished.emit(succeeded)
