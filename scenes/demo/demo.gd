extends Node
## Lets bots play a match, or a run of the Long Con, through the real scenes:
## [code]-- demo [--game duel] [--ruleset ID] [--seed N] [--arena ID] [--shots DIR][/code].

const BAD_ARGUMENTS := 2
## MatchDirector reads these from the command line itself.
const FOR_PYTHON: Array[String] = ["--bot", "--bot-path"]
const RUN_AUTOPLAY := "res://scenes/long_con/autoplay.gd"
## Beats worth a picture, and how far into each to take it.
const MOMENTS: Dictionary[String, float] = {
	"card_placed": 1.4,
	"cards_played": 1.2,
	"claim_called": 0.5,
	"card_revealed": 0.8,
	"cards_revealed": 0.8,
	"lie_shown": 0.9,
	"reset_played": 0.6,
	"match_ended": 0.7,
}
const SHOTS_OF_A_KIND := 3
## A portrait is drawn one frame before the picture that holds it.
const FRAMES_TO_DRAW := 2
const PARTING_SECONDS := 1.5

var _options: Dictionary[String, String] = {
	"--game": "duel", "--seed": "1", "--arena": Arenas.DEFAULT, "--shots": "", "--ruleset": ""
}
var _taken: Array[String] = []
## How many screenshots are being taken at this moment.
var _cameras: int = 0
## False under --disable-render-loop, where only the screenshots are drawn.
var _always_drawing := RenderingServer.render_loop_enabled


func _ready() -> void:
	add_to_group(&"keeps_awake")
	var problem := _read_options()
	if problem.is_empty():
		MatchDirector.beat_released.connect(_on_beat_released)
		if _options["--game"] == "run":
			_follow_run()
		else:
			MatchDirector.match_finished.connect(_on_match_finished)
		var chosen_seed := _options["--seed"].to_int()
		problem = MatchDirector.start_demo(
			_options["--game"], chosen_seed, _options["--arena"], _options["--ruleset"]
		)
	if problem:
		printerr(problem)
		get_tree().quit(BAD_ARGUMENTS)


## Returns what is wrong with the command line, if anything.
func _read_options() -> String:
	var words := Array(OS.get_cmdline_user_args())
	words.erase("demo")
	while words:
		var option: String = words.pop_front()
		if option in FOR_PYTHON and words:
			words.pop_front()
			continue
		if option not in _options or words.is_empty():
			return "demo takes %s, each with a value: %s" % [", ".join(_options.keys()), option]
		_options[option] = words.pop_front()
	if not _options["--seed"].is_valid_int():
		return "--seed takes a whole number, not %s" % _options["--seed"]
	if Arenas.find(_options["--arena"]).is_empty():
		return "There is no arena %s; try %s." % [_options["--arena"], ", ".join(Arenas.ids())]
	var folder := _options["--shots"]
	if folder and DisplayServer.get_name() == "headless":
		return "Screenshots need a display, or Xvfb."
	if folder and DirAccess.make_dir_recursive_absolute(folder) != OK:
		return "The folder %s cannot be made." % folder
	return ""


func _follow_run() -> void:
	var autoplay: Node = (load(RUN_AUTOPLAY) as GDScript).new()
	autoplay.room_shown.connect(_shoot.bind(0.0))
	autoplay.finished.connect(get_tree().quit)
	add_child(autoplay)


func _shoot(kind: String, delay: float) -> void:
	if _options["--shots"].is_empty() or _taken.count(kind) >= SHOTS_OF_A_KIND:
		return
	_taken.append(kind)
	var path := _options["--shots"].path_join("%02d_%s.png" % [_taken.size(), kind])
	await Wait.seconds(delay)
	_cameras += 1
	RenderingServer.render_loop_enabled = true
	for frame: int in FRAMES_TO_DRAW:
		await RenderingServer.frame_post_draw
	_cameras -= 1
	RenderingServer.render_loop_enabled = _always_drawing or _cameras > 0
	if get_viewport().get_texture().get_image().save_png(path) != OK:
		printerr("The screenshot %s cannot be written." % path)
		get_tree().quit(1)


func _on_beat_released(event: Dictionary, seconds: float) -> void:
	if event.type in MOMENTS:
		_shoot(event.type, seconds * MOMENTS[event.type])


func _on_match_finished(_outcome: Dictionary) -> void:
	_shoot("results", PARTING_SECONDS / 2.0)
	await Wait.seconds(PARTING_SECONDS)
	get_tree().quit()
