extends "res://tests/engine/probes/ui_driver.gd"
## Reads each menu that it is given and a full table of Bluff, in the largest text.

const Legibility := preload("res://tests/engine/probes/legibility.gd")
const SHAPES: Array[Vector2i] = [Vector2i(1280, 720), Vector2i(1024, 768), Vector2i(2560, 1080)]
const LONG_LINE := "A line of the longest kind, which takes three rows of a bubble."


func _ready() -> void:
	facts.merge({"faults": [], "shapes": {}, "hidden_speakers": []})
	Prefs.store(&"text_scale", 1.3)
	get_tree().current_scene = null
	for menu: String in OS.get_cmdline_user_args():
		get_tree().change_scene_to_file(menu)
		await frames()
		await _read(menu)
	get_tree().change_scene_to_file("res://scenes/bluff/bluff_setup.tscn")
	await frames()
	var levels := ["easy", "easy", "easy", "easy", "easy"]
	MatchDirector.start_bluff({"levels": levels})
	var table: BluffScreen = await Stage.arrived
	while table.decision.is_empty():
		MatchDirector.skip()
		await frames()
	table.get_node(^"%Seats").speak(0, "")
	await frames(30)
	await _read("Bluff")
	_hear_each_rival(table)
	await _fill_with_goblins(table)
	report()


func _read(title: String) -> void:
	for shape: Vector2i in SHAPES:
		get_window().size = shape
		await frames(6)
		facts.shapes[str(get_viewport().get_visible_rect().size)] = true
		for fault: String in Legibility.faults(get_tree().current_scene):
			facts.faults.append("%s at %s: %s" % [title, shape, fault])
	get_window().size = SHAPES[0]
	await frames()


func _hear_each_rival(table: BluffScreen) -> void:
	for seat: int in range(1, 6):
		table.speaker_of(seat).say(LONG_LINE)
		var bubble: SpeechBubble = table.speaker_of(seat).get_node(^"Bubble")
		if [^"%Due", ^"%Tracker", ^"%Banner"].map(table.get_node).any(bubble.is_hidden_by):
			facts.hidden_speakers.append(seat)


func _fill_with_goblins(table: BluffScreen) -> void:
	table.crowd.clear()
	table.crowd.reseed(1)
	for claim: int in 17:
		table.crowd.release(CardNames.ACE, BluffCards.CENTRE)
	table.crowd.skip()
	await frames(30)
	var goblins := table.crowd.find_children("*", "Goblin", true, false)
	goblins = goblins.filter(func(goblin: Goblin) -> bool: return goblin.visible)
	facts.goblins = goblins.size()
	facts.on_cards = 0
	for fan: BackFan in table.get_node(^"%Seats").find_children("*", "BackFan", true, false):
		var cards := fan.global_transform * BackFan.CARD_RECT.grow_individual(50, 0, 50, 0)
		for goblin: Goblin in goblins:
			facts.on_cards += int(cards.has_point(goblin.global_position))
