@tool
extends Node
## List this as the first autoload, and a project that has not been set up says so once.
##
## The editor loads autoloads before any loader that is written in GDScript, so this adds the
## stand-in loader early. A game ends with the advice, instead of running without its scripts.

const STAND_IN_LOADER := "res://addons/pythonscript/editor/stand_in_loader.gd"
const COMMAND_SETTING := "pythonscript/setup_command"
const DEFAULT_COMMAND := "python addons/pythonscript/runtime/build_addon.py"


static func _static_init() -> void:
	if is_done():
		return
	if Engine.is_editor_hint():
		ResourceLoader.add_resource_format_loader(load(STAND_IN_LOADER).new())
		return
	printerr(advice())
	if DisplayServer.get_name() != "headless":
		OS.alert(advice(), "The game cannot start")
	Engine.print_error_messages = false  # Quitting takes a frame, in which all else would fail.


func _enter_tree() -> void:
	if not is_done() and not Engine.is_editor_hint():
		get_tree().quit(1)


static func is_done() -> bool:
	return ClassDB.class_exists(&"PythonScript")


static func command() -> String:
	if ProjectSettings.has_setting(COMMAND_SETTING):
		return ProjectSettings.get_setting_with_override(COMMAND_SETTING)
	return DEFAULT_COMMAND


static func advice() -> String:
	return "Python is not set up. In the project's folder, run `%s`." % command()
