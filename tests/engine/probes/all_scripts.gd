extends Node
## Compiles every script of the game. Under --debug, the engine prints each one's warnings.

const Files := preload("res://tests/engine/probes/files.gd")


func _ready() -> void:
	var count := 0
	for path: String in Files.under("res://scenes/", ".gd"):
		if load(path):
			count += 1
	print("PROBE ", JSON.stringify({"scripts": count}))
	get_tree().quit()
