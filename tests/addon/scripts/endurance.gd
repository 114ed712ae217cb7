extends Node
## Makes 100,000 calls and as many signals, and reports how memory grew over them.

var heard := 0


func _ready() -> void:
	Subject.claimed.connect(func(_seat: int, _claim: Dictionary) -> void: heard += 1)
	_work(5000)  # Fills the bounded caches.
	var before := _usage()
	heard = 0
	_work(100_000)
	var facts := _usage()
	for key: String in facts:
		facts[key] -= before[key]
	facts.heard = heard
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _work(times: int) -> void:
	for index in times:
		Subject.claim(index + 1000)
		if index % 100 == 0:
			var node := Node.new()
			node.set_script(Subject.get_script())
			node.get_property_list()
			node.get_method_list()
			node.get_script().get_script_signal_list()
			node.free()
			var value := {"ref": RefCounted.new(), StringName(str(index)): NodePath(str(index))}
			Subject.churn(value, func(same: Variant) -> Variant: return same)


func _usage() -> Dictionary:
	return {
		"python_blocks": Subject.python_blocks(),
		"engine_bytes": OS.get_static_memory_usage(),
		"objects": Performance.get_monitor(Performance.OBJECT_COUNT),
	}
