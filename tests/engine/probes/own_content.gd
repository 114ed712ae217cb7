extends "res://tests/engine/probes/ui_driver.gd"
## Starts with the player's own files, mends the bad one, and plays the good ones.


func _ready() -> void:
	Stage.go("res://scenes/menus/duel_setup.tscn")
	var setup: Node = await Stage.arrived
	facts["listed"] = Array(setup.get_node(^"%Rules/Ruleset").choices)
	for control: Node in setup.find_children("*", "Control", true, false):
		facts["listed"].append(control.get(&"text"))
	get_window().focus_entered.emit()
	facts["notices"] = notices()

	var folder: String = OwnContent.prepare_folder()
	DirAccess.copy_absolute(folder.path_join("sudden_death.yaml"), folder.path_join("bad.yaml"))
	get_window().focus_entered.emit()
	facts["after_mending"] = Menus.entries("ruleset").map(
		func(entry: Dictionary) -> String: return entry.id
	)

	MatchDirector.match_started.connect(
		func(intro: Dictionary) -> void: facts["rival"] = intro.players[1].name
	)
	var choice := {"opponent": "nervous-ned", "ruleset": "bad", "modifiers": ["glass-crowns"]}
	facts["refusal"] = MatchDirector.start_duel(choice)
	await Stage.arrived
	report()
