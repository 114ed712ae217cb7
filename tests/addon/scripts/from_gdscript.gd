extends Node
## Uses a Python script as GDScript would use any other.

var facts := {}
var heard := []


func _ready() -> void:
	_round_trips()
	facts.greetings = [Subject.greet(), Subject.greet("you"), Subject.greet.call("you", "?")]
	facts.total = Subject.total(1, 2, 3)
	facts.answer = Subject.answer
	facts.secret = Subject.get("_secret")
	Subject.claimed.connect(func(seat: int, claim: Dictionary) -> void: heard.append([seat, claim]))
	Subject.greeted.connect(func() -> void: heard.append("greeted"))
	Subject.claim(2)
	facts.heard = heard
	_exports()
	_reflection()
	_inheritance()
	var event := InputEventAction.new()
	event.action = "ui_accept"
	for frame in 2:
		await get_tree().process_frame
	get_viewport().push_input(event)
	get_tree().paused = true
	facts.calls = Subject.calls
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _round_trips() -> void:
	var typed: Array[int] = [1, 2]
	var typed_keys: Dictionary[String, Node] = {"none": null}
	var samples := [typed, typed_keys, {[1, 2]: 3}, "", "gòblin 👑", -(1 << 62), 0.1, INF, true]
	samples += [
		&"name", ^"a/b:c", self, RefCounted.new(), _ready, ready, get_viewport().get_viewport_rid()
	]
	samples += [Vector2(1.5, 2), Vector2i(1, -2), Vector3(1, 2, 3), Vector3i(1, 2, 3), Color.TAN]
	samples += [Vector4(1, 2, 3, 4), Vector4i(1, 2, 3, 4), Rect2(1, 2, 3, 4), Rect2i(1, 2, 3, 4)]
	samples += [Transform2D(1, Vector2.ONE), Transform3D.FLIP_X, PackedByteArray([0, 255, 1])]
	samples += [PackedInt32Array([-1]), PackedInt64Array([1 << 40]), PackedFloat32Array([0.5])]
	samples += [PackedFloat64Array([0.1]), PackedStringArray(["a", "", "four"])]
	samples += [PackedVector2Array([Vector2.UP]), PackedVector3Array([Vector3.UP])]
	samples += [PackedVector4Array([Vector4.ONE]), PackedColorArray([Color.RED])]
	for kind in TYPE_MAX:
		if kind != TYPE_OBJECT:  # Python has only the one None.
			samples.append(type_convert(null, kind))
	facts.changed = []
	for sample: Variant in samples:
		for value: Variant in [sample, [sample, {"k": [sample]}], {"k": sample, "node": self}]:
			var back: Variant = Subject.echo(value)
			if typeof(back) != typeof(value) or back != value:
				facts.changed.append(var_to_str(value))
	facts.samples = samples.size()
	facts.types = [{}, [], PackedByteArray(), &"a", ^"a", Vector2i.ONE, self, Subject].map(
		Subject.type_of
	)


func _exports() -> void:
	var node := Node.new()
	node.set_script(load("res://subject.py"))
	facts.defaults = [node.speed, node.items, str(node.spot), node.target]
	node.speed = 7
	node.items = [4, 5]
	var scene := PackedScene.new()
	scene.pack(node)
	var copy := scene.instantiate()
	facts.packed = [copy.speed is float, copy.speed, copy.items, Subject.items]
	facts.stored = scene.get_state().get_node_property_count(0)
	node.free()
	copy.free()


func _inheritance() -> void:
	var boss: Node2D = load("res://actors/boss.py").new("Grub")
	var script: Script = boss.get_script()
	facts.boss = [boss.title, boss.health, is_instance_of(boss, load("res://actors/enemy.py"))]
	facts.boss += [is_instance_of(Subject, script), script.get_base_script().resource_path, str(boss)]
	boss.free()


func _reflection() -> void:
	for entry in Subject.get_signal_list():
		if entry.name == "claimed":
			facts.arguments = entry.args.map(func(a: Dictionary) -> Array: return [a.name, a.type])
	facts.methods = Subject.get_method_list().map(func(m: Dictionary) -> String: return m.name)
	facts.has = [Subject.has_method("echo"), Subject.has_method("nothing")]
