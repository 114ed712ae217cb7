extends Node
## For the pack command: prints what is miswired in scenes. [code]-- KIND SCENE...[/code]


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	for path: String in arguments.slice(1):
		var scene := load(path) as PackedScene
		var root: Node = scene.instantiate() if scene else null
		for fault: String in _faults(root, arguments[0] == "arena"):
			print("FAULT %s: %s" % [path.get_file(), fault])
		if root:
			root.free()
	get_tree().quit()


func _faults(root: Node, is_arena: bool) -> PackedStringArray:
	if is_arena and root is Arena:
		return ArenaCheck.faults(root)
	if not is_arena and root is Entrance:
		return (root as Entrance).problems()
	return ["It must inherit %s." % ("base_arena.tscn" if is_arena else "entrance.tscn")]
