class_name MenuLink
extends Button
## A button that leads to another screen.

@export_file("*.tscn") var path: String = ""
## Whether the scene is a [Modal], which opens over the present screen.
@export var overlay: bool = false


func _pressed() -> void:
	if overlay:
		Stage.open(path)
	else:
		Stage.go(path)
