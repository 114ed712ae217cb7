@tool
extends EditorPlugin
## Before set-up, names the command to run. Afterwards, keeps the script editor on spaces.

const COMMAND_SETTING := "pythonscript/setup_command"
const DEFAULT_COMMAND := "python -m pythonscript.build"

var _is_set_up := ClassDB.class_exists(&"PythonScript")


func _enter_tree() -> void:
	if _is_set_up:
		EditorInterface.get_script_editor().editor_script_changed.connect(_indent_with_spaces)
		return
	push_warning(_advice())
	if DisplayServer.get_name() != "headless":
		_show_advice()


## Refuses to run a game whose Python scripts would be missing.
func _build() -> bool:
	if not _is_set_up:
		push_error(_advice())
	return _is_set_up


func _advice() -> String:
	var command: String = ProjectSettings.get_setting(COMMAND_SETTING, DEFAULT_COMMAND)
	return (
		"Python is not set up. In the project's folder run `%s`, then reload the project." % command
	)


func _show_advice() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	var dialog := AcceptDialog.new()
	dialog.title = "Python scripts"
	dialog.dialog_text = _advice() + "\nUntil then scenes can be edited, but the game cannot run."
	dialog.exclusive = false
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	add_child(dialog)
	dialog.popup_centered()


func _indent_with_spaces(script: Script) -> void:
	var editor := EditorInterface.get_script_editor().get_current_editor()
	if script and editor and script.is_class("PythonScript"):
		(editor.get_base_editor() as CodeEdit).indent_use_spaces = true
