@tool
extends Theme
## The project's Theme: a copy of theme.tres, which is the file to edit.
##
## Godot loads the project's Theme before it imports anything. Were that theme.tres itself, a fresh
## clone would open with three errors for each of its fonts and pictures.

const AUTHORED := "res://scenes/ui/theme.tres"
## Set-up writes this once the fonts and pictures have been imported.
const IMPORTED := "res://.godot/imported.sha256"

var _authored: Theme


func _init() -> void:
	var is_playable := ClassDB.class_exists(&"PythonScript") and not Engine.is_editor_hint()
	if is_playable or FileAccess.file_exists(IMPORTED):
		_authored = load(AUTHORED)
		merge_with(_authored)
		_authored.changed.connect(_follow_edit, CONNECT_DEFERRED)


func _follow_edit() -> void:
	clear()
	merge_with(_authored)
