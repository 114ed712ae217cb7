@tool
class_name PythonStandInLoader
extends ResourceFormatLoader
## Before set-up, loads a Python script as a GDScript with the same signals and exports.
##
## A scene whose script fails to load loses the script, its values and its connections when saved.
## The stand-in takes the file's path, so the scene keeps naming the Python file. No saver writes
## GDScript to a .py, so the file itself is safe. The class name is what makes the engine use it.

const SIGNAL := r"(?m)^[ \t]+(\w+)\s*(?::[^=\n]+)?=\s*(?:godot\.)?signal\("
const EXPORT := r"(?m)^[ \t]+(\w+)\s*(?::[^=\n]+)?=\s*(?:godot\.)?export\(\s*(?:godot\.)?(\w*)"


func _get_recognized_extensions() -> PackedStringArray:
	return [] if ClassDB.class_exists(&"PythonScript") else ["py"]


func _handles_type(type: StringName) -> bool:
	return type == &"Script"


func _get_resource_type(path: String) -> String:
	return "Script" if path.get_extension().to_lower() in _get_recognized_extensions() else ""


func _load(path: String, _original_path: String, _sub_threads: bool, _cache_mode: int) -> Variant:
	var python := FileAccess.get_file_as_string(path)
	var members := {}
	for found in RegEx.create_from_string(SIGNAL).search_all(python):
		members[found.get_string(1)] = "signal %s" % found.get_string(1)
	for found in RegEx.create_from_string(EXPORT).search_all(python):
		# Only a class matters: it decides whether a node is stored as a path. As a Variant that
		# defaults to null, any other value differs from the default and so is stored.
		var type := found.get_string(2) if ClassDB.class_exists(found.get_string(2)) else "Variant"
		members[found.get_string(1)] = "@export var %s: %s" % [found.get_string(1), type]
	var script := GDScript.new()
	var note := "# Stands in for %s until Python is set up." % path
	var base := "extends Resource" if "(Resource):" in python else "extends Node"
	script.source_code = "\n".join([note, base] + members.values()) + "\n"
	script.reload()
	return script
