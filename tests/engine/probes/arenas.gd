extends Node
## Opens every arena and reports how it is wired, how it moves, and what a click does to it.

const STORY_PATIENCE_FRAMES := 1500


func _ready() -> void:
	var facts := {"ids": Arenas.ids(), "arenas": {}}
	for id: String in Arenas.ids():
		facts.arenas[id] = await _visit(id)
	facts.opened = {}
	for id: String in [" Pirate_Ship ", "swamp", "", "../cards", "parts"]:
		var arena := Arenas.open(id)
		facts.opened[id] = [arena.title, arena.fallback_message]
		arena.free()
	facts.miswired = _miswire()
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


func _visit(id: String) -> Dictionary:
	var arena := Arenas.open(id)
	# As a designer might tint one.
	arena.find_children("*", "Pokeable")[0].modulate.b = 0.5
	add_child(arena)
	var described := Arenas.describe(id)
	var facts := {
		"warnings": ArenaCheck.warnings(arena),
		"fallback": arena.fallback_message,
		"title": arena.title,
		"described": [described.title, described.blurb, described.thumbnail.resource_path],
		"sound": [arena.music.resource_path, arena.ambience.resource_path],
		"props": arena.props().size(),
		"aids_shown": arena.get_node("Ground").visible or arena.get_node("Guides").visible,
		"seats": range(1, 6).map(_seat_xs.bind(arena)),
		"lively": await _watch(arena),
		"stories": await _tell_stories(arena),
	}
	_set_calm(true)
	facts.calm = await _watch(arena)
	_set_calm(false)
	facts.poked_by_key = _press_poke(arena)
	arena.free()
	return facts


## Presses the key once for each Pokeable, and counts how many different ones answer.
func _press_poke(arena: Arena) -> int:
	var answered := {}
	var things := arena.find_children("*", "Pokeable")
	for thing: Pokeable in things:
		thing.poked.connect(func() -> void: answered[thing] = true)
	for thing: Pokeable in things:
		var key := InputEventAction.new()
		key.action = &"poke"
		key.pressed = true
		get_viewport().push_input(key)
	return answered.size()


func _seat_xs(opponents: int, arena: Arena) -> Array:
	return arena.seats(opponents).map(func(seat: Marker2D) -> float: return seat.position.x)


## How many things move by themselves, and what each click on a Pokeable does.
func _watch(arena: Arena) -> Dictionary:
	var nodes := arena.find_children("*", "Node2D")
	var before := nodes.map(_pose)
	await _frames(10)
	var after := nodes.map(_pose)
	var moved := range(nodes.size()).filter(func(i: int) -> bool: return before[i] != after[i])
	var motes := arena.find_children("*", "Motes").filter(func(m: Motes) -> bool: return m.visible)
	var pokes := []
	for thing: Pokeable in arena.find_children("*", "Pokeable"):
		pokes.append(await _poke(thing))
	return {"moved": moved.size(), "motes": motes.size(), "pokes": pokes}


## Clicks it under a button, then bare, and twice more while it is still reacting.
func _poke(thing: Pokeable) -> Dictionary:
	var heard := []
	thing.poked.connect(func() -> void: heard.append(thing))
	var parts := thing.find_children("*", "Node2D").filter(
		func(part: Node) -> bool: return part is not Motion
	)
	var rest := parts.map(_pose)
	var tint := thing.modulate
	var point := thing.to_global(thing.area.get_center())
	var cover := Button.new()
	cover.size = get_viewport().get_visible_rect().size
	add_child(cover)
	_click(point)
	var facts := {"through_a_button": heard.size()}
	cover.free()
	for click: int in 3:
		_click(point)
		await _frames(12)
	facts.merge(
		{"heard": heard.size(), "moved": parts.map(_pose) != rest, "lit": thing.modulate.r > 1.0}
	)
	await _frames(170)
	facts.back_at_rest = parts.map(_pose) == rest and thing.modulate == tint
	return facts


## Whether the crowd performs each of the arena's own stories to its end.
func _tell_stories(arena: Arena) -> Array:
	var crowd: Crowd = load("res://scenes/goblins/crowd.tscn").instantiate()
	add_child(crowd)
	crowd.reseed(1)
	crowd.comedy = 4.0
	# Listed many times over, they are soon drawn from among the common stories.
	var stories: Array[Script] = []
	for copy: int in 200:
		stories.append_array(arena.stories)
	crowd.settle(arena.ground(), arena.doors(), arena.props(), stories)
	var told := []
	crowd.story_told.connect(told.append)
	crowd.wander_in(24)
	for frame: int in STORY_PATIENCE_FRAMES:
		if arena.stories.all(told.has):
			break
		await get_tree().process_frame
	crowd.free()
	return arena.stories.map(told.has)


## Breaks a Tavern in one way after another, and collects what a designer is told.
func _miswire() -> Dictionary:
	var bow_tie := PackedVector2Array([Vector2(0, 0), Vector2(9, 9), Vector2(9, 0), Vector2(0, 9)])
	var breaks := {
		"no mark": func(a: Arena) -> void: a.get_node("RoyalMark").free(),
		"no seat": func(a: Arena) -> void: a.get_node("Seats/Middle").free(),
		"no table": func(a: Arena) -> void: a.get_node("Table").texture = null,
		"crossed ground": func(a: Arena) -> void: a.get_node("Ground").polygon = bow_tie,
		"empty story": func(a: Arena) -> void: a.stories = [null],
		"far door": func(a: Arena) -> void: a.get_node("Doors/Left").position = Vector2(5, 5),
		"hidden prop": func(a: Arena) -> void: a.get_node("Props/Die").position = Vector2(640, 430),
		"small picture": func(a: Arena) -> void: a.get_node("Backdrop").texture = a.thumbnail,
		"no entrance": func(a: Arena) -> void: a.entrances = [load(ArenaCheck.BASE_SCENE)],
		"misfiled": func(a: Arena) -> void: a.scene_file_path = "res://swamp.tscn",
	}
	var told := {}
	for what: String in breaks:
		var arena := Arenas.open(Arenas.DEFAULT)
		breaks[what].call(arena)
		told[what] = {"warnings": ArenaCheck.warnings(arena), "faults": ArenaCheck.faults(arena)}
		arena.free()
	return told


func _pose(node: Node2D) -> Array:
	return [node.position.round(), snappedf(node.rotation, 0.001), node.scale, node.modulate]


func _set_calm(on: bool) -> void:
	Prefs.reduced_motion = on
	Prefs.changed.emit()


func _click(point: Vector2) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = pressed
		event.position = point
		get_viewport().push_input(event, true)


func _frames(count: int) -> void:
	for frame: int in count:
		await get_tree().process_frame
