extends "res://tests/engine/probes/crowd_rig.gd"
## Puts a Crowd through its paces and reports what can be seen of it.

var facts := {}


func _ready() -> void:
	crowd = CROWD.instantiate()
	add_child(crowd)
	crowd.set_process(false)
	crowd.kings = [Vector2(135, 600), Vector2(640, 290)]
	for part: Callable in [
		_clipped_cells,
		_claims,
		_full_pool,
		_keeping_clear,
		_islands,
		_reactions,
		_poking,
		_reduced_motion,
		_comedy,
		_reset_show,
		_calm_reset_show,
		_stories,
		_many_matches
	]:
		crowd.clear()
		crowd.reseed(7)
		crowd.bursts = 1
		crowd.residents = GoblinPool.SIZE
		crowd.comedy = 1.0
		crowd.keep_clear(CARDS)
		facts[part.get_method().trim_prefix("_")] = await part.call()
	_fill(60)
	_run(6.0)
	crowd.free()
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


## Cells whose trimmed region cuts off some of the picture.
func _clipped_cells() -> Array[Rect2]:
	var sheet := Image.new()
	sheet.load_svg_from_string(FileAccess.get_file_as_string("res://assets/goblins/sheet.svg"))
	var cells: Dictionary[Rect2, Vector2] = {}
	for row: int in GoblinSheet.HEAD_TOPS.size():
		for face: GoblinSheet.Face in GoblinSheet.Face.values():
			cells[GoblinSheet.head(row, face)] = GoblinSheet.HEAD_CELL
	for pose: GoblinSheet.Pose in GoblinSheet.Pose.values():
		cells[GoblinSheet.body(0, pose, pose)] = GoblinSheet.BODY_CELL
	var clipped: Array[Rect2] = []
	for region: Rect2 in cells:
		var trimmed := (cells[region] - region.size) * Vector2(0.5, 1)
		var drawn := (
			sheet.get_region(Rect2(region.position - trimmed, cells[region])).get_used_rect()
		)
		if not Rect2(trimmed, region.size).encloses(drawn):
			clipped.append(region)
	return clipped


func _claims() -> Dictionary:
	var seen := {}
	for rank: int in range(2, 15):
		crowd.clear()
		crowd.release(rank, CARD)
		_run(1.0)
		seen[str(rank)] = [crowd.active_count(), _shown().size()]
	for bursts: int in [0, 2]:
		crowd.clear()
		crowd.bursts = bursts
		crowd.release(13, CARD)
		var counts: Array[int] = []
		for pause: float in [0.65, 0.2, 1.0]:
			_run(pause)
			counts.append(_shown().size())
		seen["bursts_%d" % bursts] = counts
	crowd.clear()
	crowd.release(14, CARD)
	crowd.skip()
	seen.skipped = [_shown().size(), _count(func(g: Goblin) -> bool: return g.airborne())]
	return seen


func _full_pool() -> Dictionary:
	_fill(13)
	var oldest := _shown()
	_fill(227)
	crowd.release(13, CARD)
	var leaving := _shown().filter(func(g: Goblin) -> bool: return g.duty == Goblin.Duty.LEAVING)
	_run(2.0)
	var after := [crowd.active_count(), _shown().size()]
	for claim: int in 40:
		crowd.release(14, CARD)
	crowd.wander_in(100_000)
	_run(13.0)
	return {
		"oldest_left": leaving == oldest,
		"after": after,
		"flooded": [crowd.active_count(), _shown().size()]
	}


func _keeping_clear() -> Dictionary:
	_fill(150)
	var trespasses := 0
	for tick: int in 240:
		if tick == 120:
			crowd.on_hit(1)
		_run(STEP)
		for rect: Rect2 in CARDS:
			trespasses += _standing_in(rect)
	var panel := Rect2(720, 380, 300, 160)
	var covered := _standing_in(panel)
	crowd.keep_clear([panel])
	_run(0.5)
	var remaining := _count(func(g: Goblin) -> bool: return panel.has_point(g.position))
	crowd.keep_clear([Rect2(-500, -500, 3000, 3000)])
	crowd.release(5, CARD)
	_run(2.0)
	return {
		"trespasses": trespasses,
		"covered": covered,
		"remaining": remaining,
		"with_no_room": crowd.active_count()
	}


## A wall cuts the ground in two, and everyone starts on its left.
func _islands() -> Dictionary:
	crowd.keep_clear([Rect2(560, 0, 160, 720)])
	for claim: int in 10:
		crowd.release(12, Vector2(250, 600))
	_run(14.0, 0.125)
	var seen := {"crossed": 0, "stranded": 0}
	for goblin: Goblin in _shown():
		if goblin.duty == Goblin.Duty.FREE and goblin.group != null and goblin.group.centre.x > 720:
			seen["crossed" if goblin.goal.x > 720 else "stranded"] += 1
	return seen


func _reactions() -> Dictionary:
	for play: int in 16:
		crowd.release(8, CARD)
		_run(1.0, 0.125)
		crowd.on_call(0)
		_run(1.5, 0.125)
	var seen := {
		"beside_the_card":
		_count(func(g: Goblin) -> bool: return g.position.distance_to(CARD) < 160.0)
	}
	_run(12.0, 0.125)
	for event: Array in [["on_call", 0], ["on_hit", 1], ["on_match_end", 0], ["on_match_end", -1]]:
		crowd.call(event[0], event[1])
		_run(1.2)
		seen["%s %d" % event] = _acts()
	return seen


func _poking() -> Dictionary:
	_fill(1)
	var goblin := _shown()[0]
	var chest := goblin.position - Vector2(0, 12)
	crowd.keep_clear([Rect2(chest - Vector2(2, 2), Vector2(4, 4))])
	crowd.skip()
	goblin.position = chest + Vector2(0, 12)
	_click(chest)
	var through_a_card := goblin.airborne()
	crowd.keep_clear([])
	_click(chest)
	var in_the_open := goblin.airborne()
	crowd.skip()
	_press(&"poke")
	return {
		"through_a_card": through_a_card,
		"in_the_open": in_the_open,
		"by_key": goblin.airborne(),
		"click_taken": clicks_passed_on < 2
	}


func _reduced_motion() -> Dictionary:
	var seen := {}
	for calm: bool in [true, false]:
		crowd.clear()
		Prefs.reduced_motion = calm
		Prefs.changed.emit()
		crowd.release(14, CARD)
		var motion := {"leaps": 0, "leans": 0, "bobs": 0}
		for tick: int in 120:
			if tick == 80:
				crowd.on_match_end(0)
			_run(STEP)
			for goblin: Goblin in _shown():
				var body: Node2D = goblin.get_node("Body")
				motion.leaps += int(goblin.airborne())
				motion.leans += int(
					absf(body.transform.y.x) > 0.01 and absf(body.transform.y.x) < 0.9
				)
				motion.bobs += int(
					(
						goblin.duty == Goblin.Duty.FREE
						and body.position.y < -0.1
						and body.position.y > -14.0
					)
				)
		seen["calm" if calm else "lively"] = motion
	return seen


func _comedy() -> Dictionary:
	var seen := {}
	for comedy: float in [1.0, 2.5, 4.0]:
		crowd.clear()
		crowd.comedy = comedy
		var told: Array[String] = []
		var note := func(story: Script) -> void:
			told.append(story.resource_path.get_file().get_basename())
		crowd.story_told.connect(note)
		_fill(40)
		_run(90.0, 0.125)
		crowd.story_told.disconnect(note)
		var hats := {}
		for goblin: Goblin in _shown():
			hats[int(goblin.get_node("Body/Head").region_rect.position.y)] = true
		seen[str(comedy)] = {"told": told, "hats": hats.keys()}
	return seen


func _reset_show() -> Dictionary:
	_fill(30)
	var stage: Node2D = crowd.get_node("ResetShow")
	var seen := {"frames": 0, "panicked": 0}
	crowd.reset_show(CARD, 2.0)
	while stage.visible:
		await get_tree().process_frame
		_run(1.0 / 60.0, 1.0 / 60.0)
		seen.frames += 1
		seen.panicked = maxi(seen.panicked, _acts().get("PANIC", 0))
	crowd.reset_show(CARD, 0.0)
	seen.shown_in_no_time = stage.visible
	crowd.reset_show(CARD, 4.5)
	crowd.skip()
	seen.shown_after_skip = stage.visible
	return seen


## The poses that the drunk takes up in the show under Reduced Motion.
func _calm_reset_show() -> int:
	Prefs.reduced_motion = true
	var drunk: Sprite2D = crowd.get_node("ResetShow/Drunk")
	var poses := {}
	crowd.reset_show(CARD, 0.5)
	while drunk.is_visible_in_tree():
		poses[drunk.transform] = true
		await get_tree().process_frame
	Prefs.reduced_motion = false
	return poses.size()


## Puts on every story, each arena's in that arena, once to its end and once cleared midway.
func _stories() -> Dictionary:
	var common := GoblinStoryRunner.common_stories()
	var seen := {
		"common": common.size(), "unfinished": [], "propless": [], "littering": [], "acts": {}
	}
	crowd.comedy = 4.0
	for script: GDScript in common:
		_put_on(script, seen)
	for id: String in Arenas.ids():
		var arena := Arenas.open(id)
		add_child(arena)
		crowd.settle(arena.ground(), arena.doors(), arena.props(), arena.stories)
		for script: GDScript in arena.stories:
			_put_on(script, seen)
		arena.free()
	# The last arena is now freed under the crowd, which must not mind.
	_fill(6)
	_run(15.0, 0.125)
	crowd.settle(Crowd.DEFAULT_GROUND, [], [], [])
	return seen


func _many_matches() -> Dictionary:
	var samples := {"nodes": [], "objects": [], "memory": []}
	for number: int in 50:
		crowd.comedy = [1.0, 2.5, 4.0][number % 3]
		for play: int in 20:
			crowd.release(14, CARD)
			crowd.on_hit(play % 2)
			_run(0.25, 0.25)
		crowd.on_match_end(0)
		crowd.clear()
		if number in [10, 49]:
			samples.nodes.append(get_tree().get_node_count())
			samples.objects.append(Performance.get_monitor(Performance.OBJECT_COUNT))
			samples.memory.append(OS.get_static_memory_usage())
		await get_tree().process_frame
	return samples
