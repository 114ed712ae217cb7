extends "res://tests/engine/probes/ui_driver.gd"
## Leaves menus and then a duel alone, and notes when the game rests.

const MENU := "res://scenes/history/history.tscn"
const HURRY := 30.0

@onready var _rest: Node = Stage.get_node(^"Rest")


func _ready() -> void:
	_rest.set_process(true)
	Engine.time_scale = HURRY
	get_tree().current_scene = null
	get_tree().change_scene_to_file(MENU)
	facts.menu = await _rests_within(11.0)
	facts.draws = RenderingServer.render_loop_enabled
	await key(KEY_DOWN)
	facts.woken = [_rest.resting, RenderingServer.render_loop_enabled, Engine.time_scale == HURRY]
	_rest.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	facts.unfocused = await _rests_within(4.0)
	await key(KEY_DOWN)
	_rest.notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	Stage.go("res://scenes/menus/title.tscn")
	await Stage.arrived
	facts.title = [await _rests_within(11.0), await _rests_within(10.0)]
	await key(KEY_DOWN)
	Stage.open("res://scenes/settings/settings.tscn")
	facts.overlay = await _rests_within(11.0)
	await key(KEY_DOWN)
	_rest.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	MatchDirector.start_demo("duel", 1, "tavern")
	await Stage.arrived
	facts.during_a_show = await _rests_within(8.0)
	while not modals():
		MatchDirector.skip()
		await frames(1)
	facts.results = await _rests_within(4.0)
	await key(KEY_DOWN)
	add_child(load(App.DEMO).new())
	await Stage.arrived
	MatchDirector.leave()
	get_tree().change_scene_to_file(MENU)
	facts.between_a_demos_matches = await _rests_within(4.0)
	report()


func _rests_within(seconds: float) -> bool:
	await frames(2 + ceili(seconds * 60.0 / HURRY))
	return _rest.resting
