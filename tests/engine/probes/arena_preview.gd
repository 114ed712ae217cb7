extends Node
## Runs an arena and an entrance as the editor's F6 does, and presses the preview's buttons.


func _ready() -> void:
	var facts := {}
	var preview := await _run(Arenas.scene_path("forest"))
	var table: MockTable = preview.get_node("MockTable")
	var bursts := []
	table.crowd.burst_released.connect(bursts.append)
	facts.hand = table.get_node("Hand").cards().size()
	facts.goblins = table.crowd.active_count()
	facts.royals = {}
	for button: Button in preview.get_node("%Claims").get_children():
		button.pressed.emit()
		facts.royals[button.text] = _on_stage(table)
	facts.bursts = bursts
	facts.moods = {}
	for button: Button in preview.find_child("Reactions").get_children():
		button.pressed.emit()
		await get_tree().process_frame
		facts.moods[button.text] = table.get_node("Player").mood
	preview.get_node("Controls").find_child("Opponents").value = 5
	facts.kings = table.get_node("Opponents").get_children().filter(_is_shown).size()
	preview.find_child("Fill").pressed.emit()
	facts.filled = table.crowd.active_count()
	preview.free()

	preview = await _run("res://scenes/entrances/queen/queen.tscn")
	facts.rehearsed = _on_stage(preview.get_node("MockTable"))
	facts.focus = get_viewport().gui_get_focus_owner().text
	preview.free()

	preview = await _run(ArenaCheck.BASE_SCENE)
	facts.notes = preview.get_node("%Notes").text
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _run(path: String) -> ArenaPreview:
	get_tree().change_scene_to_file.call_deferred(path)
	await get_tree().scene_changed
	await get_tree().process_frame
	return get_tree().root.get_node("Preview")


func _on_stage(table: MockTable) -> Array:
	var shown := table.entrances.get_children().filter(_is_shown)
	return shown.map(func(entrance: Entrance) -> int: return entrance.rank)


func _is_shown(node: Node2D) -> bool:
	return node.visible
