extends Node
## Provokes each kind of failure, and is still there afterwards.


func _ready() -> void:
	var node := Node.new()
	node.set_script(load("res://faulty.py"))
	add_child(node)
	var results := [node.nested(), node.unconvertible(), node.leave(), node.misuse()]
	node.callv("alive", [])
	for name: String in ["unparsable", "failing_import", "failing_init", "inherits", "windows"]:
		var other := Node.new()
		other.set_script(load("res://%s.py" % name))
		results.append(other.has_method("alive"))
		other.free()
	var wrong := RefCounted.new()
	wrong.set_script(node.get_script())
	print("PROBE ", JSON.stringify({"results": results, "alive": node.alive("yes")}))
	get_tree().quit()
