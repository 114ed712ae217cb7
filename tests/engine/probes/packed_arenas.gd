extends Node
## Reports the arenas, entrances, stories and layouts that a player gets, from a project or a pack.

const SOURCE_ONLY := "res://scenes/arenas/tavern/backdrop.svg"


func _ready() -> void:
	var facts := {"packed": not FileAccess.file_exists(SOURCE_ONLY), "arenas": {}}
	for id: String in Arenas.ids():
		var arena := Arenas.open(id)
		facts.arenas[id] = {
			"scene": arena.scene_file_path,
			"backdrop": arena.get_node("Backdrop").texture.resource_path,
			"message": arena.fallback_message,
		}
		arena.free()

	var picker: ArenaPicker = load("res://scenes/menus/arena_picker.tscn").instantiate()
	add_child(picker)
	picker.choose("swamp")
	facts.picked = [picker.chosen, picker.get_node("%Picture").texture.resource_path]

	var stage: EntranceStage = load("res://scenes/entrances/entrance_stage.tscn").instantiate()
	add_child(stage)
	facts.entrances = stage.get_children().map(func(royal: Entrance) -> int: return royal.rank)
	facts.stories = GoblinStoryRunner.common_stories().map(
		func(story: Script) -> String: return story.resource_path.get_file()
	)
	facts.anchors = _anchors("res://scenes")
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


## The anchors of every control that places itself, in every scene under [param folder].
func _anchors(folder: String) -> Dictionary:
	var found := {}
	for entry: String in ResourceLoader.list_directory(folder):
		var path := folder.path_join(entry)
		if entry.ends_with("/"):
			found.merge(_anchors(path))
		elif entry.ends_with(".tscn"):
			var root: Node = load(path).instantiate()
			for node: Node in [root] + root.find_children("*", "Control"):
				if node is Control and node.get_parent() is not Container:
					found["%s:%s" % [path, root.get_path_to(node)]] = range(4).map(node.get_anchor)
			root.free()
	return found
