extends Node
## Puts every King, a speech bubble and a portrait through their paces.

const BUBBLE: PackedScene = preload("res://scenes/kings/speech_bubble.tscn")
const PORTRAIT: PackedScene = preload("res://scenes/kings/portrait.tscn")

var _kings: Array[King] = []


func _ready() -> void:
	for character: String in King.CHARACTERS:
		_kings.append(_add(character))
	_give_own_idle(_kings[-1])
	await _wait(0.1)
	var facts := {"cast": {}, "summoned": []}
	for king: King in _kings:
		facts.cast[king.character] = _describe(king)
	for id: String in ["my-own", "", "../portrait", " Goblin_King ", "STEVE"]:
		var king := King.summon(id)
		facts.summoned.append(king.character)
		king.free()
	facts["moods"] = await _act_every_mood()
	facts["habits"] = await _wait_for_habits()
	facts["talk"] = await _talk(_kings[0])
	facts["calm"] = await _act_calmly(_kings[0])
	facts["bust"] = await _bust(_kings[1])
	facts["bubble"] = await _bubble()
	facts["portrait"] = await _portrait()
	print("PROBE ", JSON.stringify(facts))
	get_tree().quit()


## A designer may replace any mood, and the King must still find time for his habit.
func _give_own_idle(king: King) -> void:
	var moods: AnimationPlayer = king.get_node("Moods")
	var own: AnimationLibrary = moods.get_animation_library(&"own").duplicate()
	own.add_animation(&"idle", moods.get_animation(&"idle"))
	moods.remove_animation_library(&"own")
	moods.add_animation_library(&"own", own)
	king.act(&"idle")


func _describe(king: King) -> Dictionary:
	var written := {}
	var spoken := {}
	for occasion: StringName in KingLines.OCCASIONS:
		written[occasion] = king.lines.for_occasion(occasion)
		spoken[occasion] = range(80).map(func(_turn: int) -> String: return king.line(occasion))
	var soot := []
	for on: bool in [true, false]:
		king.set_sooty(on)
		soot.append([king.get_node("%Face/Soot").visible, king.get_node("%Crown").frame])
	var mouth := king.mouth_position()
	return {"written": written, "spoken": spoken, "soot": soot, "mouth": [mouth.x, mouth.y]}


func _act_every_mood() -> Dictionary:
	var actors: Dictionary[StringName, King] = {}
	var facts := {}
	for mood: StringName in King.MOODS:
		actors[mood] = _add("steve")
		actors[mood].act(&"hurt")
	await _wait(0.1)
	for mood: StringName in actors:
		actors[mood].act(mood)
	await _wait(0.6)
	for mood: StringName in actors:
		facts[mood] = {"pose": _pose(actors[mood])}
	await _wait(2.0)
	for mood: StringName in actors:
		facts[mood]["then"] = actors[mood].mood
		actors[mood].act(&"idle")
	await _wait(0.6)
	for mood: StringName in actors:
		facts[mood]["rest"] = _pose(actors[mood])
		actors[mood].free()
	return facts


func _wait_for_habits() -> Array:
	var fidgeted := {}
	for step: int in int(King.HABIT_PAUSE.y * 2.0):
		await _wait(0.5)
		for king: King in _kings:
			if king.get_node("%Prop").position.y < 0.0:
				fidgeted[king.character] = true
	return fidgeted.keys()


func _talk(king: King) -> Array:
	var syllables := []
	king.get_node("%Face").syllable_spoken.connect(func() -> void: syllables.append(true))
	king.talk(1.0)
	await _wait(1.1)
	var spoken := syllables.size()
	await _wait(0.5)
	return [spoken, syllables.size()]


func _act_calmly(king: King) -> Dictionary:
	Prefs.reduced_motion = true
	Prefs.changed.emit()
	king.act(&"gloat")
	var poses := []
	for step: int in 3:
		await _wait(0.3)
		poses.append([_pose(king), king.mouth_position()])
	await _wait(1.5)
	var facts := {"poses": poses, "then": king.mood, "rest": _pose(king)}
	Prefs.reduced_motion = false
	Prefs.changed.emit()
	return facts


func _bust(king: King) -> Dictionary:
	king.at_table = false
	var hands := []
	for mood: StringName in [&"idle", &"win"]:
		king.act(mood)
		await _wait(0.6)
		hands.append(king.get_node("%RightArm").modulate.a)
	var lifted := king.find_children("*", "Node2D").filter(
		func(part: Node2D) -> bool: return part.z_index != 0
	)
	return {"hands": hands, "lifted": lifted.size(), "throne": king.get_node("%Throne").visible}


func _bubble() -> Dictionary:
	var bubble: SpeechBubble = BUBBLE.instantiate()
	add_child(bubble)
	bubble.position = Vector2(1200, 30)
	var panel: Control = bubble.get_node("%Panel")
	var rects := []
	for case: Array in [["Hm.", 1.0], ["Hm. ".repeat(20), 1.0], ["Hm. ".repeat(20), 1.3]]:
		Prefs.text_scale = case[1]
		bubble.say(case[0], 1.0)
		await _wait(0.5)
		var rect := panel.get_global_rect()
		rects.append([rect.position.x, rect.position.y, rect.end.x, rect.end.y])
	var words: Label = bubble.get_node("%Words")
	var facts := {"rects": rects, "cut": words.get_line_count() - words.get_visible_line_count()}
	facts["filters"] = [panel.mouse_filter, words.mouse_filter]
	facts["shown"] = [bubble.visible]
	await _wait(1.0)
	facts.shown.append(bubble.visible)
	return facts


func _portrait() -> Dictionary:
	var portrait: KingPortrait = PORTRAIT.instantiate()
	portrait.act(&"win")
	add_child(portrait)
	var facts := {"mood": portrait.king.mood}
	portrait.character = "judge"
	portrait.size = Vector2(700, 512)
	await _wait(0.1)
	facts["sitters"] = portrait.get_node("%Seat").get_children().map(
		func(king: King) -> String: return king.character
	)
	facts["pixels"] = portrait.get_node("Studio").size.x
	return facts


func _pose(king: King) -> String:
	var face: KingFace = king.get_node("%Face")
	var figure: Node2D = king.get_node("Figure")
	var wrist: Vector2 = king.get_node("%RightArm").wrist
	return str([face.mouth, face.lids, wrist.round(), figure.position.round(), figure.modulate])


func _add(character: String) -> King:
	var king := King.summon(character)
	add_child(king)
	return king


func _wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
