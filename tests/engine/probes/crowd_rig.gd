extends Node
## Steps a Crowd by hand and looks at it, for the probe in crowd.gd.

const CROWD := preload("res://scenes/goblins/crowd.tscn")
const CARD := Vector2(640, 430)
const CARDS: Array[Rect2] = [
	Rect2(585, 355, 110, 150), Rect2(253, 370, 90, 125), Rect2(370, 560, 540, 200)
]
const STEP := 0.05

var crowd: Crowd
## Clicks that reached this node, which is asked after the crowd.
var clicks_passed_on := 0


func _unhandled_input(event: InputEvent) -> void:
	clicks_passed_on += int(event is InputEventMouseButton)


func _run(seconds: float, step := STEP) -> void:
	for tick: int in roundi(seconds / step):
		crowd._process(step)


func _fill(count: int) -> void:
	_run(STEP)
	crowd.wander_in(count)
	crowd.skip()
	for goblin: Goblin in _shown():
		goblin.resize(1.0)


func _put_on(script: GDScript, seen: Dictionary) -> void:
	var title := script.resource_path.get_file()
	var story: GoblinStory = script.new()
	if story.prop_count == 0 and story.landmark.is_empty():
		seen.propless.append(title)
	var told: Array[Script] = []
	var note := func(ended: Script) -> void: told.append(ended)
	crowd.story_told.connect(note)
	crowd._story_runner.stock([script])
	_fill(6)
	for tick: int in 300:
		if told.is_empty():
			_run(0.1, 0.1)
			for goblin: Goblin in _shown():
				if goblin.duty == Goblin.Duty.CAST:
					seen.acts[GoblinActs.Act.find_key(goblin.act)] = true
	crowd.story_told.disconnect(note)
	if told != [script]:
		seen.unfinished.append(title)
	_run(4.0, 0.1)
	crowd.clear()
	if crowd.get_node("Folk").get_children().any(func(node: Node2D) -> bool: return node.visible):
		seen.littering.append(title)


func _shown() -> Array[Goblin]:
	var goblins: Array[Goblin] = []
	for node: Node2D in crowd.get_node("Folk").get_children():
		if node.visible and node is Goblin:
			goblins.append(node)
	return goblins


func _count(test: Callable) -> int:
	return _shown().filter(test).size()


func _standing_in(rect: Rect2) -> int:
	return _count(
		func(g: Goblin) -> bool: return not g.airborne() and rect.grow(-4).has_point(g.position)
	)


func _acts() -> Dictionary:
	var counts := {}
	for goblin: Goblin in _shown():
		var act: String = GoblinActs.Act.find_key(goblin.act)
		counts[act] = counts.get(act, 0) + 1
	return counts


func _press(action: StringName) -> void:
	var press := InputEventAction.new()
	press.action = action
	press.pressed = true
	get_viewport().push_input(press)


func _click(at: Vector2) -> void:
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	click.position = at
	get_viewport().push_input(click, true)
