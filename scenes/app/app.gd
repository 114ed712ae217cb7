extends Node
## Takes the player to each match that starts and to the Long Con, and acts on the command line.

const MATCH_SCREENS: Dictionary[String, String] = {
	"duel": "res://scenes/duel/duel.tscn",
	"bluff": "res://scenes/bluff/bluff.tscn",
	"side_match": "res://scenes/side_matches/hall_screen.tscn",
}
const RUN := "res://scenes/long_con/run.tscn"
const DEMO := "res://scenes/demo/demo.gd"


func _ready() -> void:
	MatchDirector.match_started.connect(_on_match_started)
	MatchDirector.run_changed.connect(_on_run_changed)
	MatchDirector.stacked_match_resumed.connect(_on_stacked_match_resumed)
	MatchDirector.notice_raised.connect(_on_notice_raised)
	MatchDirector.show_skipped.connect(Stage.skip_guard.note_skip)
	Stage.skip_guard.insisted.connect(_on_skip_insisted, CONNECT_ONE_SHOT)
	Prefs.changed.connect(_pass_on_pace)
	_pass_on_pace()
	var arguments := OS.get_cmdline_user_args()
	if "demo" in arguments:
		add_child((load(DEMO) as GDScript).new())
	elif "against" in arguments:
		_start_against_own_bot.call_deferred(arguments[arguments.find("against") + 1])
	elif "startup" in arguments:
		await get_tree().process_frame
		await get_tree().process_frame  # The menu has been drawn once, and takes input.
		print("menu ready")
		get_tree().quit()


func _start_against_own_bot(game: String) -> void:
	var problem: String = MatchDirector.start_against_own_bot(game)
	if problem:
		Stage.warn(problem)


func _pass_on_pace() -> void:
	MatchDirector.set_pace(Prefs.presentation_speed, Prefs.bluff_call_timer)


func _on_notice_raised(template: String, values: Dictionary) -> void:
	Stage.warn(Template.fill(tr(template), values))


func _on_skip_insisted() -> void:
	Stage.notify(tr("Skipping never answers for you. Wait a second, or move, and then confirm."))


func _on_stacked_match_resumed() -> void:
	Stage.notify(tr("The deck is stacked for this match."))


## Once it is open, the run's screen follows the run by itself.
func _on_run_changed(_view: Dictionary) -> void:
	var scene := get_tree().current_scene
	if not scene or scene.scene_file_path != RUN:
		Stage.go(RUN)


func _on_match_started(intro: Dictionary) -> void:
	Stage.go(MATCH_SCREENS[intro.game], intro)
