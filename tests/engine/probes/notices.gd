extends "res://tests/engine/probes/ui_driver.gd"
## Notices at the reader's pace, and a match that starts while another's screen is loading.

const READING_FRAMES := 40

var _backs: int = 0


func _ready() -> void:
	Engine.time_scale = 10.0
	await _notices()
	await _overtaken()
	report()


func _unhandled_input(event: InputEvent) -> void:
	_backs += int(event.is_action_pressed(&"ui_cancel"))


func _notices() -> void:
	for file: String in ["{cause}", "b", "c", "d"]:
		MatchDirector.notice_raised.emit("{file}: {cause}", {"file": file, "cause": "lost"})
	Stage.notify("Passing")
	facts["at_first"] = notices()
	await frames(READING_FRAMES)
	facts["later"] = notices()
	await key(KEY_ESCAPE)
	await pad(JOY_BUTTON_B)
	await frames(4)
	await click(Stage.find_children("Dismiss", "Button", true, false)[0])
	await frames(4)
	facts["dismissed"] = [notices(), _backs]
	await key(KEY_ESCAPE)
	await key(KEY_ESCAPE)
	facts["backs"] = _backs
	Prefs.preview({"notices_wait": true})
	Stage.notify("Passing")
	await frames(READING_FRAMES)
	facts["on_request"] = notices()


func _overtaken() -> void:
	var start: Callable = MatchDirector.start_side_match.bind({"name": "coin_flip"})
	var audience: Array[int] = []
	MatchDirector.beat_released.connect(
		func(_event: Dictionary, _seconds: float) -> void:
			audience.append(get_tree().current_scene.get_instance_id())
	)
	Stage.get_node(^"%Curtain").closed.connect(start, CONNECT_ONE_SHOT)
	start.call()
	var screen: Node = await Stage.arrived
	facts["beats_on_screen"] = [audience.count(screen.get_instance_id()), audience.size()]
