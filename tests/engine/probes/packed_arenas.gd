extends Node
## Run from an exported pack: reports the arenas and entrances that a player would get.


func _ready() -> void:
	var facts := {"packed": not FileAccess.file_exists(ArenaCheck.BASE_SCENE), "arenas": {}}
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
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()
