extends "res://tests/engine/probes/ui_driver.gd"
## Plays the start of a run, and then visits saved runs. It takes the folder that holds those, and
## the path of the game's own save.

const COLLECTION := "res://scenes/long_con/menus/collection.tscn"
const SIDES: Array[Side] = [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]
## Long enough for a guarded button to take a press, and for a number to have run to its end.
const SETTLING_FRAMES := 30

var _screen: RunScreen


func _ready() -> void:
	facts.merge({"walked": [], "unreachable": [], "unexplained": [], "inspected": 0})
	Prefs.store(&"text_scale", 1.3)
	await _begin_by_keys()
	await _play_the_duel()
	for room: String in DirAccess.get_directories_at(OS.get_cmdline_user_args()[0]):
		await _visit(room)
		if room == "payout":
			await _skip_the_count()
		await _walk(room)
		if has_method("_use_" + room):
			await call("_use_" + room)
	await _visit("rivals")
	facts.later_hint = _hint()
	await _abandon_from_the_lobby()
	await _begin_the_daily_con()
	await _open(COLLECTION)
	await _walk("collection")
	report()


func _begin_by_keys() -> void:
	await _open("res://scenes/menus/title.tscn")
	await key(KEY_ENTER)
	var lobby: Node = await Stage.arrived
	facts.journey = [lobby.name.to_lower()]
	await _walk("lobby")
	lobby.get_node(^"%Seed/Line").grab_focus()
	for letter: Key in [KEY_F, KEY_I, KEY_B, KEY_ENTER]:
		await key(letter)
	lobby.get_node(^"%Begin").grab_focus()
	await key(KEY_ENTER)
	_screen = await Stage.arrived
	facts.journey.append(_screen.view.place)
	facts.seed = _screen.view.seed
	facts.first_hint = _hint()
	await key(KEY_RIGHT)
	await key(KEY_ENTER)


## Calls everything, which soon ends the duel one way or the other.
func _play_the_duel() -> void:
	var duel: MatchScreen = await Stage.arrived
	facts.journey.append(duel.intro.game)
	await key(KEY_ESCAPE)
	facts.restart_offered = modals()[0].get_node(^"%Restart").visible
	await key(KEY_ESCAPE)
	while not Stage.travelling:
		if duel.decision:
			var options: Array = duel.decision.options
			MatchDirector.answer(duel.decision.id, ["call" if "call" in options else options[0]])
		MatchDirector.skip()
		await frames(1)
	_screen = await Stage.arrived
	facts.journey.append(_screen.view.place)


func _visit(room: String) -> void:
	var folders := OS.get_cmdline_user_args()
	DirAccess.copy_absolute(folders[0].path_join(room).path_join("run.json"), folders[1])
	MatchDirector.continue_run()
	await _screen.settled


func _skip_the_count() -> void:
	await frames(SETTLING_FRAMES * 2)
	facts.purse = [_number(_screen.hud.purse)]
	while not _screen.room.takes_choices():
		await key(KEY_SPACE)
	for press: int in 2:
		await frames(10)
		await key(KEY_SPACE)
	await frames(SETTLING_FRAMES)
	facts.purse.append(_number(_screen.hud.purse))
	facts.after_skipping = _screen.view.place


func _use_stall() -> void:
	var ware: Control = _screen.room.get_node(^"%Wares").get_child(0).token
	facts.stall = []
	await _press_by_pad(ware)
	_note_belt()
	await _press_by_pad(_screen.hud.belt.tokens()[0])
	await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	_note_belt()
	await _press_by_pad(ware)
	_note_belt()


func _use_fence() -> void:
	facts.focus_of_a_pauper = get_viewport().gui_get_focus_owner().text
	facts.fence = _screen.view.options


func _use_bed() -> void:
	await click(Focus.first_in(_screen.room))
	await frames(SETTLING_FRAMES * 2)
	facts.hearts_after_sleep = _number(_screen.hud.hearts)


func _abandon_from_the_lobby() -> void:
	var lobby := await _open(RunScreen.LOBBY)
	await _walk("saved_lobby")
	await _press_by_pad(lobby.get_node(^"%Abandon"))
	await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	_screen = await Stage.arrived
	facts.abandoned = _screen.view.ending.abandoned


## The run that was abandoned is on show, and its seed is copied first.
func _begin_the_daily_con() -> void:
	await _press_by_pad(_screen.room.get_node(^"%Copy"))
	facts.after_copying = notices()
	var lobby := await _open(RunScreen.LOBBY)
	await click(lobby.get_node(^"%Daily"))
	_screen = await Stage.arrived
	facts.daily = [_screen.view.daily, _screen.view.place]


## Walks the focus to everything that it can get to.
func _walk(title: String) -> void:
	var scene := get_tree().current_scene
	await frames(SETTLING_FRAMES)
	facts.walked.append(title)
	var start := get_viewport().gui_get_focus_owner()
	var reached: Array[Control] = [start]
	for control: Control in reached:
		for side: Side in SIDES:
			var next := control.find_valid_focus_neighbor(side)
			if next and next not in reached:
				reached.append(next)
	for control: Control in scene.find_children("*", "Control", true, false):
		if Focus.can_take(control) and control not in reached:
			facts.unreachable.append("%s: %s" % [title, scene.get_path_to(control)])
		elif control is CharmToken and Focus.can_take(control) and control.inspectable:
			_inspect(control)
	start.grab_focus()


func _inspect(token: CharmToken) -> void:
	token.grab_focus()
	facts.inspected += 1
	var card := token.get_child(-1) as RuleCard
	var rule: String = card.get_node(^"%Rule").text if card else ""
	if rule.is_empty() or "{" in rule:
		facts.unexplained.append(token.item.id)


func _press_by_pad(control: Control) -> void:
	control.grab_focus()
	await pad(JOY_BUTTON_A)
	await frames(SETTLING_FRAMES)


func _open(path: String) -> Node:
	Stage.go(path)
	return await Stage.arrived


func _note_belt() -> void:
	var charms := _screen.hud.belt.tokens().filter(
		func(token: CharmToken) -> bool: return token.item.kind == "charm"
	)
	var ids := charms.map(func(token: CharmToken) -> String: return token.item.id)
	facts.stall.append({"charms": ids, "coins": _screen.view.coins})


func _number(tally: Tally) -> String:
	return tally.get_node(^"Number").text


func _hint() -> String:
	return _screen.hud.hint.get_node(^"%Words").text if _screen.hud.hint.visible else ""
