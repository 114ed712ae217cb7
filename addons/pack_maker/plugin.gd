@tool
extends EditorPlugin
## Project > Tools > Make a Pack: runs the pack command on a folder that the designer picks.

const CommandDialog := preload("res://addons/pythonscript/editor/command_dialog.gd")
const ITEM := "Make a Pack..."
const DIALOG := "res://addons/pack_maker/pack_dialog.tscn"
const ENTRANCES := "res://scenes/entrances"

var _dialog: CommandDialog
var _folders: OptionButton


func _enter_tree() -> void:
	add_tool_menu_item(ITEM, _open)


func _exit_tree() -> void:
	remove_tool_menu_item(ITEM)


func _open() -> void:
	if _dialog:
		_dialog.queue_free()
	_dialog = load(DIALOG).instantiate()
	add_child(_dialog)
	_folders = _dialog.get_node("%Folders")
	_list_folders()
	var destination: EditorFileDialog = _dialog.get_node("%Destination")
	destination.current_dir = OS.get_system_dir(OS.SYSTEM_DIR_DESKTOP)
	destination.dir_selected.connect(_pack)
	_dialog.confirmed.connect(destination.popup_file_dialog)
	_dialog.finished.connect(_on_finished)
	_dialog.add_cancel_button("Close")
	_say("Which arena or set of entrances? Save your changes first.")


## The folder of the scene being edited is chosen to begin with.
func _list_folders() -> void:
	var paths: Array[String] = []
	for id: String in Arenas.ids():
		paths.append(Arenas.FOLDER.path_join(id))
	for folder: String in DirAccess.get_directories_at(ENTRANCES):
		paths.append(ENTRANCES.path_join(folder))
	var scene := EditorInterface.get_edited_scene_root()
	for path: String in paths:
		_folders.add_item(path.trim_prefix("res://scenes/"))
		if scene and scene.scene_file_path.get_base_dir() == path:
			_folders.select(_folders.item_count - 1)


func _pack(destination: String) -> void:
	var python := ".venv/Scripts/python.exe" if OS.get_name() == "Windows" else ".venv/bin/python"
	var arguments := ["-X", "utf8", "-m", "goblin_bluff", "pack", _folders.text, "--to", destination]
	_dialog.run(ProjectSettings.globalize_path("res://" + python), arguments)


func _on_finished(succeeded: bool) -> void:
	_say("The pack is ready to send." if succeeded else "No pack was made, for the reason below.")


func _say(message: String) -> void:
	_dialog.ask("Make a Pack", message, "Pack To...")
