@tool
extends EditorPlugin
## Before set-up, offers to run it. Afterwards, colours Python and keeps it indented with spaces.

const SetUp := preload("../set_up.gd")
const Colouring := preload("colouring.gd")
const CommandDialog := preload("command_dialog.gd")
const DIALOG := "res://addons/pythonscript/editor/command_dialog.tscn"

var _dialog: CommandDialog
var _colouring := Colouring.new()


func _enter_tree() -> void:
	if SetUp.is_done():
		EditorInterface.get_script_editor().register_syntax_highlighter(_colouring)
		EditorInterface.get_script_editor().editor_script_changed.connect(_indent_with_spaces)
	elif DisplayServer.get_name() == "headless":
		push_warning(SetUp.advice())
	else:
		_offer_set_up()


func _exit_tree() -> void:
	if SetUp.is_done():
		EditorInterface.get_script_editor().unregister_syntax_highlighter(_colouring)


## Refuses to run a game whose Python scripts would be missing, and says what to do instead.
func _build() -> bool:
	if not SetUp.is_done():
		_offer_set_up()
	return SetUp.is_done()


func _offer_set_up() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await get_tree().process_frame
	# Set-up imports the project too, so the editor's own import must be over.
	while files.is_scanning():
		await get_tree().process_frame
	if not _dialog:
		_dialog = load(DIALOG).instantiate()
		add_child(_dialog)
		_dialog.add_cancel_button("Later")
		_dialog.confirmed.connect(_set_up)
		_dialog.finished.connect(_on_set_up_finished)
	var message := "The game cannot run until its Python scripts are set up.\n"
	message += "The button runs `%s`, and then restarts the editor." % SetUp.command()
	_dialog.ask("Python is not set up", message, "Set Up Now")


func _set_up() -> void:
	if OS.get_name() == "Windows":
		_dialog.run("cmd.exe", ["/c", SetUp.command()])
	else:
		_dialog.run("sh", ["-c", SetUp.command()])


func _on_set_up_finished(succeeded: bool) -> void:
	if succeeded:
		_dialog.hide()
		EditorInterface.restart_editor(false)  # It asks about any unsaved change.
	else:
		_dialog.ask("Python is not set up", "Set-up failed, for the reason below.", "Try Again")


func _indent_with_spaces(script: Script) -> void:
	var editor := EditorInterface.get_script_editor().get_current_editor()
	if script and editor and script.is_class("PythonScript"):
		(editor.get_base_editor() as CodeEdit).indent_use_spaces = true
