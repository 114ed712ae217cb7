extends Node
## Announces claims on an entrance stage, with good and broken scenes, and reports who appeared.

const BASE := preload("res://scenes/entrances/entrance.tscn")
const JACK := preload("res://scenes/entrances/jack/jack.tscn")
const ROYAL_MARK := Vector2(800, 470)
const PLAYED_CARD := Rect2(Vector2(640, 430) - Card.SIZE / 2.0, Card.SIZE)

var _stage: EntranceStage = preload("res://scenes/entrances/entrance_stage.tscn").instantiate()


func _ready() -> void:
	_stage.position = ROYAL_MARK
	add_child(_stage)
	var nodes := get_tree().get_node_count()
	var facts := {"by_rank": {}, "lively": {}, "calm": {}}
	for rank: int in range(2, 15):
		_stage.announce(rank)
		facts["by_rank"][rank] = _showing()
	for calm: bool in [false, true]:
		Prefs.reduced_motion = calm
		for rank: int in range(11, 15):
			facts["calm" if calm else "lively"][rank] = await _watch(rank, INF)
	Prefs.reduced_motion = false
	facts["hurried"] = (await _watch(13, 0.5))["frames"]
	facts["snapped"] = (await _watch(13, 0.0))["frames"]
	_stage.announce(12)
	_stage.skip()
	facts["skipped"] = _showing()
	facts["new_nodes"] = get_tree().get_node_count() - nodes
	facts["overrides"] = _overrides()
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _watch(rank: int, seconds: float) -> Dictionary:
	_stage.announce(rank, seconds)
	var frames := 0
	var poses := {}
	var touches_card := false
	while _showing() and frames < 300:
		var actor := _stage.get_node(_showing()[0] + "/Show/Actor")
		var pose: Array[Transform2D] = []
		for part: Sprite2D in actor.find_children("*", "Sprite2D"):
			pose.append(part.global_transform)
			touches_card = touches_card or _touches_card(part)
		poses[pose] = true
		frames += 1
		await get_tree().process_frame
	return {"frames": frames, "poses": poses.size(), "touches_card": touches_card}


func _touches_card(part: Sprite2D) -> bool:
	var box := part.get_rect()
	for corner: Vector2 in [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE]:
		if PLAYED_CARD.has_point(part.to_global(box.position + box.size * corner)):
			return true
	return false


func _overrides() -> Dictionary:
	var stand_in: Entrance = JACK.instantiate()
	stand_in.name = "StandIn"
	stand_in.rank = 13
	var own := _packed(stand_in)
	var reasons: Array[String] = []
	_stage.refused.connect(reasons.append)
	var before := _stage.get_child_count()
	var scenes: Array[PackedScene] = [BASE, null, _packed(Node2D.new()), own]
	_stage.override(scenes)
	_stage.override(scenes)
	var seen := []
	for rank: int in [13, 12]:
		_stage.announce(rank)
		seen.append_array(_showing())
	_stage.override([])
	_stage.announce(13)
	return {
		"seen": seen + _showing(), "made": _stage.get_child_count() - before, "reasons": reasons
	}


func _packed(node: Node) -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func _showing() -> Array[String]:
	var names: Array[String] = []
	for entrance: Entrance in _stage.get_children():
		if entrance.visible:
			names.append(str(entrance.name))
	return names
