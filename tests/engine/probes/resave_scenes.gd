@tool
extends EditorPlugin
## An editor plugin: opens every scene of the project, and saves it as a designer would.

const WARNINGS := &"_get_configuration_warnings"


func _enter_tree() -> void:
	if "resave" in OS.get_cmdline_user_args():
		_resave.call_deferred()


func _resave() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await files.filesystem_changed
	while files.is_scanning():
		await get_tree().process_frame
	await get_tree().process_frame
	var warnings := {}
	for path: String in _scenes(files.get_filesystem()):
		print("Opening ", path)
		EditorInterface.open_scene_from_path(path)
		await get_tree().process_frame
		var scene := EditorInterface.get_edited_scene_root()
		if scene == null or scene.scene_file_path != path:
			push_error("%s did not open." % path)
			continue
		var script: Script = scene.get_script()
		var warns := script != null and script.is_tool() and scene.has_method(WARNINGS)
		warnings[path] = scene.call(WARNINGS) if warns else []
		EditorInterface.save_scene_as(path, false)
		EditorInterface.close_scene()
	load("res://tools/resave.gd").resave()
	print("PROBE ", JSON.stringify(warnings))


func _scenes(folder: EditorFileSystemDirectory) -> PackedStringArray:
	var found := PackedStringArray()
	for index: int in folder.get_file_count():
		if folder.get_file(index).get_extension() == "tscn":
			found.append(folder.get_file_path(index))
	for index: int in folder.get_subdir_count():
		found += _scenes(folder.get_subdir(index))
	return found
