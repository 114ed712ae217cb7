@tool
extends EditorPlugin
## Opens, changes and saves each scene named after "--", and with "edit" the lamp's script too.

var facts := {}


func _ready() -> void:
	await _frames()
	while EditorInterface.get_resource_filesystem().is_scanning():
		await _frames()
	for argument in OS.get_cmdline_user_args():
		if argument == "edit":
			await _edit_script()
		else:
			await _resave(argument)
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _frames() -> void:
	for frame in 5:
		await get_tree().process_frame


func _resave(scene: String) -> void:
	EditorInterface.open_scene_from_path("res://" + scene)
	await _frames()
	var lamp := EditorInterface.get_edited_scene_root().get_node("Lamp")
	EditorInterface.edit_node(lamp)
	await _frames()
	var rows := EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false)
	facts[scene] = {
		"rows":
		rows.map(
			func(row: EditorProperty) -> Array: return [row.get_edited_property(), row.get_class()]
		),
		"tint": str(lamp.get("tint")),
	}
	lamp.process_priority = 5
	EditorInterface.save_scene_as("res://" + scene, false)


func _edit_script() -> void:
	EditorInterface.open_scene_from_path("res://lamp.tscn")
	await _frames()
	var lamp := EditorInterface.get_edited_scene_root().get_node("Lamp")
	var script: Script = lamp.get_script()
	EditorInterface.edit_script(script)
	await _frames()
	var code: CodeEdit = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
	facts.uses_spaces = code.indent_use_spaces
	assert(code.syntax_highlighter is EditorSyntaxHighlighter, "any other crashes the editor")
	var source := code.text
	code.text = "plain\nimport\n'text'\n# note"
	facts.colours = range(4).map(
		func(line: int) -> String:
			return str(code.syntax_highlighter.get_line_syntax_highlighting(line)[0].color)
	)
	code.text = source
	code.tag_saved_version()
	script.source_code = source + "\n\tdimmer = export(float, 0.5)\n"
	ResourceSaver.save(script)
	facts.dimmer = lamp.get("dimmer")
