extends "res://tests/engine/probes/ui_driver.gd"
## Loads the .po file that it is given, tours the screens, and reports the words on each.


func _ready() -> void:
	var translation: Translation = load(OS.get_cmdline_user_args()[0])
	TranslationServer.add_translation(translation)
	TranslationServer.set_locale(translation.locale)
	for screen: String in ["menus/title", "menus/duel_setup", "hall/hall"]:
		Stage.go("res://scenes/%s.tscn" % screen)
		await Stage.arrived
		await _read(screen)
	MatchDirector.start_duel({"opponent": "steve"})
	await Stage.arrived
	await MatchDirector.decision_opened
	await _read("duel")
	await key(KEY_ESCAPE)
	await _read("pause")
	var pages: TabContainer = Stage.open("res://scenes/settings/settings.tscn").get_node(^"%Pages")
	for page: int in pages.get_tab_count():
		pages.current_tab = page
		await _read("settings %d" % page)
	report()


func _read(screen: String) -> void:
	await frames()
	facts[screen] = []
	for control: Control in get_tree().root.find_children("*", "Control", true, false):
		if control.is_visible_in_tree() and (control is Label or control is Button):
			facts[screen].append(control.atr(control.text))
