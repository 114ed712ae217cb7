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
const EXPORTED_PROPERTY := (
	r"@(?:godot\.)?export\b(?:\(\s*(?:godot\.)?(\w*))?[\s\S]*?\bdef (\w+)\(self\)(?: -> (\w+))?"
)
const IMPORT := r"(?m)^from (\.*)([\w.]+) import "


func _get_recognized_extensions() -> PackedStringArray:
	return [] if ClassDB.class_exists(&"PythonScript") else ["py"]


func _handles_type(type: StringName) -> bool:
	return type == &"Script"


func _get_resource_type(path: String) -> String:
	return "Script" if path.get_extension().to_lower() in _get_recognized_extensions() else ""


func _load(path: String, _original_path: String, _sub_threads: bool, _cache_mode: int) -> Variant:
	var python := _with_bases(path, [])
	var members := {}
	for found in RegEx.create_from_string(SIGNAL).search_all(python):
		members[found.get_string(1)] = "signal %s" % found.get_string(1)
	for found in RegEx.create_from_string(EXPORT).search_all(python):
		members[found.get_string(1)] = _export(found.get_string(1), found.get_string(2))
	for found in RegEx.create_from_string(EXPORTED_PROPERTY).search_all(python):
		var type := found.get_string(1) if found.get_string(1) else found.get_string(3)
		members[found.get_string(2)] = _export(found.get_string(2), type)
	var script := GDScript.new()
	var note := "# Stands in for %s until Python is set up." % path
	var base := "extends Resource" if "(Resource):" in python else "extends Node"
	script.source_code = "\n".join([note, base] + members.values()) + "\n"
	script.reload()
	return script


## Only a class matters: it decides whether a node is stored as a path. As a Variant that defaults
## to null, any other value differs from the default and so is stored.
func _export(member: String, type: String) -> String:
	return "@export var %s: %s" % [member, type if ClassDB.class_exists(type) else "Variant"]


## A script's text, after that of every script that it may extend.
func _with_bases(path: String, seen: Array[String]) -> String:
	if path in seen or not FileAccess.file_exists(path):
		return ""
	seen.append(path)
	var own := FileAccess.get_file_as_string(path)
	var bases := ""
	for found in RegEx.create_from_string(IMPORT).search_all(own):
		var dots := found.get_string(1).length()
		var folder := path + "/..".repeat(dots) if dots else "res://"
		var other := folder.path_join(found.get_string(2).replace(".", "/") + ".py")
		bases += _with_bases(other.simplify_path(), seen)
	return bases + "\n" + own
