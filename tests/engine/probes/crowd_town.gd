extends "res://tests/engine/probes/crowd_rig.gd"
## Reports how the town uses its ground: groups on a vast table, and an arena's props.

const VAST: PackedVector2Array = [
	Vector2(0, 100), Vector2(1280, 100), Vector2(1280, 720), Vector2(0, 720)
]
const KEG := Vector2(300, 520)


class AtTheKeg:
	extends GoblinStory

	func _write() -> void:
		near(&"Keg")
		cast(1, 0).act(Act.DRINK)
		beat(1.0)


func _ready() -> void:
	crowd = CROWD.instantiate()
	add_child(crowd)
	crowd.set_process(false)
	var facts := {}
	for part: Callable in [_vast_table, _soapbox, _landmark, _long_match]:
		crowd.clear()
		crowd.reseed(7)
		crowd.keep_clear([])
		crowd.residents = GoblinPool.SIZE
		facts[part.get_method().trim_prefix("_")] = part.call()
	crowd.free()
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


## The most props that groups hold, while a moving control makes them break up and form again.
func _vast_table() -> Dictionary:
	_settle(VAST, [], [])
	_fill(GoblinPool.SIZE)
	var most := 0
	for step: int in 8:
		crowd.keep_clear([Rect2(150 * step, 400, 60, 60)])
		crowd.release(14, CARD)
		_run(6.0, 0.125)
		var shown := crowd.get_node("Folk").get_children().filter(
			func(node: Node2D) -> bool: return node is GoblinProp and node.visible
		)
		most = maxi(most, shown.size())
	var left_for_plays := crowd.get_node("Folk").get_child_count() - GoblinPool.SIZE - most
	return {"left_for_plays": left_for_plays, "allowed": GoblinStoryRunner.PROP_ALLOWANCE}


## The most on the table before a claim, and the stories told late, over sixty claims.
func _long_match() -> Dictionary:
	var usual: Crowd = CROWD.instantiate()
	crowd.residents = usual.residents
	usual.free()
	crowd.settle(Crowd.DEFAULT_GROUND, [Vector2(20, 560), Vector2(1260, 560)], [], [])
	var seen := {"watched": 0, "skipped": 0, "late_stories": 0}
	for claim: int in 60:
		if claim == 30:
			crowd.story_told.connect(func(_story: Script) -> void: seen.late_stories += 1)
		crowd.release(2 + claim % 13, CARD)
		_run(5.0, 0.125)
		seen.watched = maxi(seen.watched, _shown().size())
	for claim: int in 30:
		crowd.release(14, CARD)
		crowd.skip()
		_run(1.0, 0.125)
		seen.skipped = maxi(seen.skipped, _shown().size())
	_run(10.0, 0.125)
	seen.at_rest = [_shown().size(), crowd.active_count(), crowd.residents]
	return seen


## How many stand on a soapbox before and after their groups break up.
func _soapbox() -> Array[int]:
	_settle(Crowd.DEFAULT_GROUND, [], [])
	_fill(GoblinPool.SIZE)
	_run(20.0, 0.125)
	var is_lifted := func(goblin: Goblin) -> bool: return goblin.lift > 0.0
	var before := _count(is_lifted)
	_settle(Crowd.DEFAULT_GROUND, [], [])
	return [before, _count(is_lifted)]


## Whether a prop draws a visitor, and how far from it a story about it is told.
func _landmark() -> Dictionary:
	var keg := Sprite2D.new()
	keg.name = &"Keg"
	keg.position = KEG
	_settle(Crowd.DEFAULT_GROUND, [keg], [])
	_fill(6)
	var seen := {"visited": false}
	var inspects := func(goblin: Goblin) -> bool:
		return goblin.act == Goblin.Act.INSPECT and goblin.position.distance_to(KEG) < 50.0
	for tick: int in 60:
		_run(1.0, 0.125)
		seen.visited = seen.visited or _count(inspects) > 0
	_settle(Crowd.DEFAULT_GROUND, [keg], [AtTheKeg])
	keg.free()
	for tick: int in 200:
		_run(0.125, 0.125)
		for goblin: Goblin in _shown():
			if goblin.duty == Goblin.Duty.CAST and goblin.act == Goblin.Act.DRINK:
				seen.told_within = goblin.position.distance_to(KEG)
	return seen


## Moves the crowd in, with no stories but [param stories].
func _settle(ground: PackedVector2Array, props: Array[Node2D], stories: Array[Script]) -> void:
	crowd.settle(ground, [], props, [])
	crowd._story_runner.stock(stories)
