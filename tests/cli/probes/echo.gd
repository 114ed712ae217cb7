extends Node
## Reports what a probe can count on, or misbehaves as its argument asks.


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	await get_tree().process_frame
	await get_tree().process_frame
	if "warn" in arguments:
		push_warning("a deliberate warning")
	if "hang" in arguments:
		push_error("a deliberate error, and no quit")
		return
	var facts := {
		"arguments": arguments,
		"autoloads": Prefs.is_node_ready(),
		"fps": roundi(1.0 / get_process_delta_time()),
		"width": get_window().size.x,
		"user_folder": OS.get_user_data_dir(),
	}
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()
