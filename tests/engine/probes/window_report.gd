extends Node
## Prints the window's state each time that it comes to rest, and the frame rate on F.

const COUNTED_FRAMES := 20

@onready var _settle: Timer = Stage.get_node(^"WindowKeeper/Settle")


func _ready() -> void:
	RenderingServer.render_loop_enabled = false
	_settle.timeout.connect(_report, CONNECT_DEFERRED)


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and (event as InputEventKey).keycode == KEY_F:
		await get_tree().process_frame
		var start := Time.get_ticks_usec()
		for _frame: int in COUNTED_FRAMES:
			await get_tree().process_frame
		var rate := COUNTED_FRAMES * 1e6 / (Time.get_ticks_usec() - start)
		print("RATE %f vsync=%s cap=%d" % [rate, Prefs.vsync, Engine.max_fps])


func _report() -> void:
	if not _settle.is_stopped():
		print("WAITING")
		return
	var window := get_window()
	var corner := window.get_position_with_decorations()
	var far_corner := corner + window.get_size_with_decorations()
	var state := {
		"fullscreen": window.mode == Window.MODE_FULLSCREEN,
		"size": [window.size.x, window.size.y],
		"edges": [corner.x, corner.y, far_corner.x, far_corner.y],
	}
	print("WINDOW ", JSON.stringify(state))
