extends SceneTree
## Prints the clicks and keys that reach its window.


func _initialize() -> void:
	RenderingServer.set_default_clear_color(Color.RED)
	root.window_input.connect(_on_window_input)
	await RenderingServer.frame_post_draw
	await RenderingServer.frame_post_draw
	print("drawn")


func _on_window_input(event: InputEvent) -> void:
	if event is InputEventMouseButton:
		print("down " if event.is_pressed() else "up ", Vector2i(event.position))
	elif event is InputEventKey and event.is_pressed():
		print("key ", event.as_text())
