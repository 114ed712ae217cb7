extends "res://tests/engine/probes/ui_driver.gd"
## Drops packs on the window, plays in one, and removes it in Settings.
## Arguments: an arena's pack, a damaged pack, a pack of entrances, and a folder for pictures.

const LIST := "res://scenes/packs/pack_list.tscn"

var _arguments := OS.get_cmdline_user_args()


func _ready() -> void:
	var picker: ArenaPicker = load("res://scenes/menus/arena_picker.tscn").instantiate()
	add_child(picker)
	await _install()
	picker.choose(" BOG")
	facts.picked = picker.chosen
	await _look_closely(picker)
	_use()
	await _remove()
	facts.after = [picker.chosen, "bog" in Arenas.ids()]
	picker.queue_free()
	MatchDirector.continue_saved(Menus.latest_save().id)
	var screen: MatchScreen = await Stage.arrived
	facts.resumed = [screen.intro.staging.arena, screen.arena.title]
	report()


func _install() -> void:
	get_window().files_dropped.emit(_arguments.slice(0, 1))
	await frames()
	facts.question = modals()[0].get_node("%Text").text
	await key(KEY_ENTER)  # The focus starts on No.
	facts.declined = "bog" not in Arenas.ids() and modals().is_empty()
	get_window().files_dropped.emit(_arguments.slice(0, 3))
	await _agree("question")
	await _agree()
	facts.notices = notices()


## The pack's thumbnail has no larger copy.
func _look_closely(picker: ArenaPicker) -> void:
	facts.picture_widths = []
	for window: Vector2i in [Vector2i(3840, 2160), Vector2i(1280, 720)]:
		get_window().size = window
		await frames()
		for id: String in ["tavern", "bog"]:
			picker.choose(id)
			facts.picture_widths.append(picker.get_node(^"%Picture").texture.get_width())


func _use() -> void:
	var arena := Arenas.open("Bog")
	add_child(arena)
	arena.get_node("Bubbles").burst()  # An unknown sound would be an error.
	var backdrop: Texture2D = arena.get_node("Backdrop").texture
	facts.arena = [arena.title, arena.fallback_message, backdrop.get_width()]
	arena.free()
	var stage: EntranceStage = load("res://scenes/entrances/entrance_stage.tscn").instantiate()
	add_child(stage)
	facts.royals = {}
	for rank: int in [12, 13]:
		stage.announce(rank)
		for royal: Entrance in stage.get_children():
			if royal.visible:
				facts.royals[rank] = royal.scene_file_path.get_slice(":", 0)
	stage.free()


func _remove() -> void:
	MatchDirector.start_duel({"arena": "bog"})
	facts.played = (await Stage.arrived).arena.title
	await frames()
	MatchDirector.leave()
	Stage.go("res://scenes/menus/title.tscn")
	await Stage.arrived
	var settings := Stage.open("res://scenes/settings/settings.tscn")
	settings.find_child("List").pressed.emit()
	await _picture("list")
	facts.listed = modals()[1].get_node("%Rows").get_children().map(
		func(row: Node) -> String: return row.get_node("%Title").text
	)
	await pad(JOY_BUTTON_A)
	await _agree("removal")
	facts.focus_after_removal = focused()


func _agree(picture: String = "") -> void:
	await _picture(picture)
	await click(modals()[-1].get_node("%Yes"))
	await frames()


func _picture(title: String) -> void:
	await frames(40)
	if title and _arguments.size() > 3:
		get_viewport().get_texture().get_image().save_png("%s/%s.png" % [_arguments[3], title])
