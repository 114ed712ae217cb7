extends Node
## Compiles every script of the game. Under --debug, the engine prints each one's warnings.


func _ready() -> void:
	print("PROBE ", JSON.stringify({"scripts": _load_all("res://scenes")}))
	get_tree().quit()


func _load_all(folder: String) -> int:
	var count := 0
	for entry: String in ResourceLoader.list_directory(folder):
		if entry.ends_with("/"):
			count += _load_all(folder.path_join(entry))
		elif entry.ends_with(".gd") and load(folder.path_join(entry)):
			count += 1
	return count
