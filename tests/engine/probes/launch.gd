extends "res://tests/engine/probes/ui_driver.gd"
## Opens the title, and reports the Python modules that have been imported by then.


func _ready() -> void:
	Stage.go("res://scenes/menus/title.tscn")
	await Stage.arrived
	get_window().focus_entered.emit()
	var modules: Node = load("res://tests/engine/probes/modules.py").new()
	add_child(modules)
	facts["imported"] = modules.imported()
	report()
