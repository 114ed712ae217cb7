extends "res://tests/engine/probes/ui_driver.gd"
## Gets about the game in the largest text, and notes what cannot be read and which scenes it met.

const Legibility := preload("res://tests/engine/probes/legibility.gd")
const SceneKeeper := preload("res://tests/engine/probes/scene_keeper.gd")
## 4:3, 21:9 and 16:9, all at one scale, so that no picture has to be drawn again.
const SHAPES: Array[Vector2i] = [Vector2i(1280, 960), Vector2i(1706, 720), Vector2i(1280, 720)]
## The game runs this much faster, so that whatever moves on arrival has soon settled.
const SPEED := 8.0
const SETTLING_FRAMES := 8
const LONG_LINE := "A line of the longest kind, which takes three rows of a bubble."

var scene: Node:
	get:
		return get_tree().current_scene


func _init() -> void:
	super()
	facts = {"faults": {}, "scenes": {}, "shapes": {}, "hidden_speakers": []}
	Engine.time_scale = SPEED
	add_child(SceneKeeper.new(), false, INTERNAL_MODE_FRONT)


## Reads the overlay on top, or else the screen, in a window of each shape.
func read(title: String, settling: int = SETTLING_FRAMES) -> void:
	await frames(settling)
	# What a King happens to be saying is a matter of luck, so his longest line is read instead.
	for bubble: SpeechBubble in top().find_children("*", "SpeechBubble", true, false):
		bubble.hide()
	await read_part(title, top())


## Reads the words in [param part] alone, while everything stands still.
func read_part(title: String, part: Node) -> void:
	Engine.time_scale = 0.0
	for shape: Vector2i in SHAPES:
		get_window().size = shape
		await frames(2)
		facts.shapes[str(get_viewport().get_visible_rect().size)] = true
		var reading := Legibility.new(part)
		for fault: String in reading.faults:
			facts.faults.get_or_add("%s: %s" % [title, fault], []).append(shape)
		facts.scenes.merge(reading.scenes)
	Engine.time_scale = SPEED


## Reads the overlay on top, and closes it.
func read_and_close(title: String) -> void:
	await read(title)
	top().close()


func top() -> Node:
	return modals()[-1] if modals() else scene


## Presses the button of that name in the overlay on top, or else on the screen.
func press(button_name: String) -> void:
	var shown := top().find_children(button_name, "BaseButton", true, false).filter(
		func(button: BaseButton) -> bool: return button.is_visible_in_tree()
	)
	shown[0].pressed.emit()
	await frames()


## Does what the key for [param action] does.
func act(action: StringName) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventAction.new()
		event.action = action
		event.pressed = pressed
		await send(event)


func go(path: String) -> void:
	Stage.go("res://scenes/%s.tscn" % path)
	await Stage.arrived


## Skips the show until the player is asked something, or the match is over.
func until_asked() -> void:
	await frames(1)
	while not (modals() or Stage.travelling or scene.decision):
		MatchDirector.skip()
		await frames(1)


func until_beat(type: String) -> void:
	while (await MatchDirector.beat_released)[0].type != type:
		pass


## Gives the least answer there is, or calls.
func answer() -> void:
	var options: Array = scene.decision.options
	scene.answer(["call"] if "call" in options else options.slice(0, maxi(1, scene.decision.least)))


func play_out() -> void:
	await until_asked()
	while not (modals() or Stage.travelling):
		answer()
		await until_asked()


func resume(id: String) -> void:
	MatchDirector.continue_saved(id)
	await Stage.arrived
	await until_asked()


## Reads the table, and then has each rival speak. A duel has room for a notice as well.
func read_table(title: String) -> void:
	await read(title)
	if scene is DuelScreen:
		var notice := await _notify()
		if notice.get_global_rect().intersects(scene.get_node(^"%Tracker").get_global_rect()):
			facts.faults[title + ": a notice lies over the tracker"] = []
	for seat: int in range(1, scene.intro.players.size()):
		scene.speaker_of(seat).say(LONG_LINE)
		var bubble: SpeechBubble = scene.speaker_of(seat).get_node(^"Bubble")
		if get_tree().get_nodes_in_group(Speaker.PANELS).any(bubble.is_hidden_by):
			facts.hidden_speakers.append("%s: %d" % [title, seat])
		scene.speaker_of(seat).say("")


## Answers whatever is asked, and says whether the match is over.
func play_on() -> bool:
	if scene.decision:
		answer()
	return not modals().is_empty()


## The server runs on a thread, which is given time to.
func until(condition: Callable) -> void:
	while not condition.call():
		OS.delay_msec(4)
		await frames(1)


## Puts up a notice, in place of any others.
func _notify() -> Toast:
	var toasts: Toasts = Stage.get_node(^"%Toasts")
	while toasts.get_child_count():
		toasts.get_child(0).dismiss()
		await frames(3)
	Stage.notify("The deck is stacked for this match.")
	await frames(3)
	await read_part("a notice", toasts)
	return toasts.get_child(0)
