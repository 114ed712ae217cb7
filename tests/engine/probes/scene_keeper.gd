extends Node
## Keeps every scene that is shown loaded, with its pictures, so that a second visit costs little.

var kept: Dictionary[String, PackedScene] = {}


func _ready() -> void:
	get_tree().node_added.connect(_keep)


func _keep(node: Node) -> void:
	if node.scene_file_path.begins_with("res://") and node.scene_file_path not in kept:
		kept[node.scene_file_path] = load(node.scene_file_path)
