extends "res://tests/engine/probes/reader.gd"
## Walks through every screen and overlay. It takes a pack, the folder of saved runs, and the path
## of the game's own run; the matches that it continues are those that test_layout.py has saved.

const Guest := preload("res://tests/engine/probes/guest.gd")
## Long enough for the Kings to have spoken every line.
const PARLEY_FRAMES := 40
const LONG_NAME := "Wilhelmina Wormw"

var _given := OS.get_cmdline_user_args()


func _ready() -> void:
	Prefs.store(&"text_scale", 1.3)
	get_tree().current_scene = null
	for part: Callable in parts():
		await part.call()
		MatchDirector.leave()
	report()


func parts() -> Array[Callable]:
	return [_menus, _settings, _manual, _ladder, _lessons, _hall, _duels, _bluff, _run, _online]


func _menus() -> void:
	for menu: String in ["menus/title", "menus/duel_setup", "history/record", "history/history"]:
		await go(menu)
		await read(menu)
	await press("Delete")
	await read_and_close("deleting")
	for kept: String in ["finished-duel", "finished-bluff"]:
		Stage.open("res://scenes/review/review.tscn", {"match": kept})
		await read("review of " + kept)
		await press("NextMistake")
		await read_and_close("mistake in " + kept)
	await go("bluff/bluff_setup")
	await read("Bluff's set-up")
	await press("HouseRules")
	await read_and_close("house rules")


func _settings() -> void:
	var pages: TabContainer = Stage.open("res://scenes/settings/settings.tscn").get_node(^"%Pages")
	for page: int in pages.get_tab_count():
		pages.current_tab = page
		await read("settings, " + pages.get_tab_title(page))
		if pages.get_current_tab_control().find_children("*", "BindingRow"):
			await press("Key")
			await read_and_close("rebinding")
	Stage.open(TextField.LETTER_BOARD, {"title": "Name", "text": LONG_NAME, "most_letters": 16})
	await read_and_close("letters")
	Stage.open("res://scenes/packs/pack_list.tscn")
	await read("no packs")
	Packs.offer(_given.slice(0, 1))
	await read("installing a pack")
	await press("Yes")
	await read_and_close("packs")
	top().close()


func _manual() -> void:
	var next: Button = Stage.open("res://scenes/manual/manual.tscn").get_node(^"%Next")
	await read("manual")
	while not next.disabled:
		await press("Next")
		await read("manual, " + top().get_node(^"%Book/%Title").text, 1)
	top().close()


func _ladder() -> void:
	await go("ladder/ladder")
	await read("Ladder")
	await press("Challenge")
	await read("parley", PARLEY_FRAMES)
	top().close()
	MatchDirector.continue_saved("rung")
	await Stage.arrived
	await play_out()
	await read("after a rung", PARLEY_FRAMES)
	await go("ladder/ending")
	await read("coronation")


func _lessons() -> void:
	for game: String in ["duel", "smuggler", "bluff"]:
		MatchDirector.start_lesson(game)
		await Stage.arrived
		await until_asked()
		while not modals():
			await read("lesson of " + game)
			var step: Dictionary = scene.occasion.get_node(^"Lesson").cue().step
			scene.answer(step.allow.slice(0, step.count))
			await until_asked()
		await read("farewell of " + game)


func _hall() -> void:
	await go("hall/hall")
	await read("Hall")
	for about: Dictionary in Menus.side_matches():
		MatchDirector.continue_saved(about.name)
		await Stage.arrived
		var booth: SideMatchScene = scene.get_node(^"%Booth").scene
		await frames(SETTLING_FRAMES)
		booth.contestant(1).get_node(^"Bubble").say(LONG_LINE, 60.0)
		await frames(3)
		await read_part(about.name + " begins", scene)
		await until_asked()
		if booth.gate.visible:
			await read(about.name + " waits")
			booth.gate.give_way()
		await read(about.name)
		while not play_on():
			booth.gate.give_way()
			MatchDirector.skip()
			await frames(1)
		top().close()
		await read(about.name + " ends")


func _duels() -> void:
	await resume("smuggler")
	await read_table("Smuggler")
	scene.answer(["KD"])
	await until_beat("king_hit")
	await read("spill", 0)
	await until_asked()
	await read_table("judging")
	answer()
	await until_beat("claim_called")
	await frames(1)
	await read_part("the cry", scene.shout)
	await until_beat("king_hit")
	await read("a call", 0)
	await until_asked()
	await read_table("after a call")
	await act(&"history")
	await read_and_close("history")
	await act(&"pause")
	await read_and_close("pause")
	await play_out()
	await read("results")
	await resume("charmed")
	await read_table("charms")
	scene.answer(scene.decision.options.slice(-1))
	await until_asked()
	await read_part("a new claim", scene.get_node(^"%ClaimPicker"))
	answer()
	await until_asked()
	answer()
	await until_beat("claim_set")
	await read("charms fire", 1)


func _bluff() -> void:
	await resume("bluff")
	await read_table("Bluff")
	await _fill_with_goblins(scene)
	await act(&"history")
	await read_and_close("log")
	scene.get_node(^"%Seats").chosen.emit(1)
	await read_and_close("a rival's card")
	answer()
	await until_asked()
	await read_part("naming a rank", scene.get_node(^"%Picker"))
	while scene.decision.kind in ["play", "name_rank"]:
		answer()
		await until_asked()
	await read_table("a chance to call")
	await play_out()
	await read("Bluff's results")


func _run() -> void:
	for menu: String in ["lobby", "collection"]:
		await go("long_con/menus/" + menu)
		await read(menu)
	for room: String in DirAccess.get_directories_at(_given[1]):
		await _enter_room(room)
		while not scene.room.takes_choices():
			await frames(1)
		await read(room)
	await _enter_room("bosses")
	await act(&"pause")
	await read_and_close("the run's menu")
	var token: CharmToken = scene.hud.belt.tokens()[0]
	token.grab_focus()
	await frames(SETTLING_FRAMES)
	await read_part("a charm's rule", token.get_child(-1))
	await go("long_con/menus/lobby")
	await read("a saved run")
	await _enter_room("bosses")
	scene.choose(scene.view.options[0])
	await Stage.arrived
	for turn: int in 2:
		await until_asked()
		await read_table("a boss")
		answer()


func _online() -> void:
	await go("online/online")
	await read("Play with Friends")
	await go("online/new_table")
	await read("a new table of Bluff")
	scene.get_node(^"%Duel").button_pressed = true
	await press("Duel")
	await read("a new duel")
	await _host({"game": "bluff", "seats": 6}, false, 2)
	await read("lobby")
	for overlay: String in ["Emote", "People", "Address"]:
		await press(overlay)
		await read_and_close(overlay)
	await _start_online()
	await read("shared screen")
	get_child(0).free()
	var absences: Array[Node] = scene.occasion.get_node(^"%Absences").get_children()
	await until(absences.any.bind(func(tag: Absence) -> bool: return tag.visible))
	await read("a guest is away")
	Stage.open(scene.occasion.FAREWELL, {"problem": LONG_LINE})
	await read_and_close("farewell")
	await _host({"game": "duel", "ruleset": "smuggler"}, false, 2)
	await _start_online()
	await read_table("a watched duel")
	facts.watched_sacks = [scene.get_node(^"%OwnSack"), scene.get_node(^"%RivalSack")].map(
		func(sack: Sack) -> Array: return [sack.visible, sack.gauge.visible]
	)
	await _host({"game": "duel"}, true, 1)
	await _start_online()
	await read_table("an online duel")
	await _host({"game": "side_match", "side_match": "coin_flip", "speed": 4}, true, 0)
	await _start_online()
	await until(play_on)
	await read("online results")
	await press("Change*")
	await Stage.arrived
	await read("a lobby with a score")


func _fill_with_goblins(table: BluffScreen) -> void:
	table.crowd.clear()
	table.crowd.reseed(1)
	for claim: int in 17:
		table.crowd.release(CardNames.ACE, BluffCards.CENTRE)
	table.crowd.skip()
	await frames(4)
	var goblins := table.crowd.find_children("*", "Goblin", true, false)
	goblins = goblins.filter(func(goblin: Goblin) -> bool: return goblin.visible)
	facts.goblins = goblins.size()
	facts.on_cards = 0
	for fan: BackFan in table.get_node(^"%Seats").find_children("*", "BackFan", true, false):
		var cards := fan.global_transform * BackFan.CARD_RECT.grow_individual(50, 0, 50, 0)
		for goblin: Goblin in goblins:
			facts.on_cards += int(cards.has_point(goblin.global_position))
	table.crowd.clear()


func _enter_room(room: String) -> void:
	DirAccess.copy_absolute(_given[1].path_join(room).path_join("run.json"), _given[2])
	MatchDirector.continue_run()
	await (scene.settled if scene is RunScreen else Stage.arrived)


func _host(options: Dictionary, seated: bool, guests: int) -> void:
	MatchDirector.leave()
	await go("online/online")
	MatchDirector.open_table(options.merged({"turn_seconds": 300}), LONG_NAME, "", seated)
	await until(func() -> bool: return Stage.travelling)
	await Stage.arrived
	for guest: int in guests:
		add_child(Guest.new(scene.lobby.table(), LONG_NAME.left(-1) + str(guest)))
	await until(func() -> bool: return scene.lobby.table().people.size() > guests)


func _start_online() -> void:
	await press("Start")
	await until(func() -> bool: return Stage.travelling)
	await Stage.arrived
	await until(func() -> bool: return not scene.view.is_empty())
