extends SceneTree
## Adds the probe script that GOBLIN_BLUFF_PROBE names to the tree, after the autoloads.


func _initialize() -> void:
	_start.call_deferred()


func _start() -> void:
	if DisplayServer.get_name() == "headless":
		root.size = root.content_scale_size  # A headless window starts at 64x64.
	var script: GDScript = load(OS.get_environment("GOBLIN_BLUFF_PROBE"))
	if script == null or not script.can_instantiate():
		quit(1)
		return
	var probe: Node = script.new()
	probe.name = "Probe"
	root.add_child(probe)
