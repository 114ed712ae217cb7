extends Node
## Asks for sounds that do not exist.


func _ready() -> void:
	Sound.play(&"kazoo")
	Sound.voice(&"nobody")
	print("PROBE {}")
	get_tree().quit()
