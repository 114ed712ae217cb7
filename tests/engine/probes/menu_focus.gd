extends "res://tests/engine/probes/ui_driver.gd"
## Follows the D-pad from each menu's first focus, and lists the controls that it never reaches.


func _ready() -> void:
	get_tree().current_scene = null
	for menu: String in OS.get_cmdline_user_args():
		if not menu.ends_with(".tscn"):
			continue
		get_tree().change_scene_to_file(menu)
		await frames(6)
		var reached := _reached_from(get_viewport().gui_get_focus_owner())
		facts[menu] = []
		for control: Control in get_tree().current_scene.find_children("*", "Control", true, false):
			if Focus.can_take(control) and control not in reached:
				facts[menu].append(control.name)
	report()


func _reached_from(start: Control) -> Array[Control]:
	var reached: Array[Control] = [start]
	for control: Control in reached:
		for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
			var steps_value := control is OptionRow and side in [SIDE_LEFT, SIDE_RIGHT]
			var next := control.find_valid_focus_neighbor(side)
			if next and not steps_value and next not in reached:
				reached.append(next)
	return reached
