extends Node
## Stops animating and drawing while the game only waits for a player who is not there.
##
## Any input wakes it. It never rests while a match moves, or while a node of the group
## "keeps_awake" is there and not hidden, as a countdown, an online lobby or the demo is.

const GROUP := &"keeps_awake"
## Seconds without input: in a window without the focus, on a plain menu or an overlay, at a
## match's table, and before other scenery that moves, such as the title's.
const UNFOCUSED_SECONDS := 3.0
const MENU_SECONDS := 10.0
const TABLE_SECONDS := 60.0
const SCENERY_SECONDS := 20.0
const SLEEP_USEC := 50_000
## A window that has been uncovered may need its picture again.
const REDRAW_MSEC := 3000

var resting: bool = false

var _idle_seconds: float = 0.0
var _timed: bool = false
var _match_over: bool = false
var _focused: bool = true
var _drawn_at: int = 0
var _usual_time_scale: float = 1.0


func _ready() -> void:
	set_process(DisplayServer.get_name() != "headless")
	get_window().window_input.connect(_wake.unbind(1))
	get_window().size_changed.connect(_wake)
	await get_tree().process_frame  # MatchDirector comes after the Stage.
	MatchDirector.waiting_changed.connect(_on_waiting_changed)
	MatchDirector.match_started.connect(func(_intro: Dictionary) -> void: _match_over = false)
	MatchDirector.match_finished.connect(func(_outcome: Dictionary) -> void: _match_over = true)


func _process(delta: float) -> void:
	if _is_busy():
		_wake()
	elif not resting:
		_idle_seconds += delta
		if _idle_seconds >= _patience() and RenderingServer.render_loop_enabled:
			_set_resting(true)
	elif Time.get_ticks_msec() - _drawn_at >= REDRAW_MSEC:
		_drawn_at = Time.get_ticks_msec()
		RenderingServer.force_draw()


func _notification(what: int) -> void:
	if what in [NOTIFICATION_APPLICATION_FOCUS_IN, NOTIFICATION_APPLICATION_FOCUS_OUT]:
		_focused = what == NOTIFICATION_APPLICATION_FOCUS_IN
		_wake()


func _is_busy() -> bool:
	var scene := get_tree().current_scene
	if _is_table(scene) and not get_tree().paused:
		var moving: bool = not _match_over and (_timed or scene.decision.is_empty())
		if moving or not scene.intro.get("local"):
			return true
	return Stage.travelling or get_tree().get_nodes_in_group(GROUP).any(_is_shown)


## A match's screen is known by its fields, since naming its class would load it at launch.
func _is_table(scene: Node) -> bool:
	return scene != null and "intro" in scene


func _is_shown(node: Node) -> bool:
	return node is not CanvasItem or node.is_visible_in_tree()


func _patience() -> float:
	if not _focused:
		return UNFOCUSED_SECONDS
	var scene := get_tree().current_scene
	if scene is MenuScreen or get_tree().has_group(Modal.GROUP):
		return MENU_SECONDS
	return TABLE_SECONDS if _is_table(scene) else SCENERY_SECONDS


func _on_waiting_changed(_seats: Array, limit: float) -> void:
	_timed = limit > 0.0


func _wake() -> void:
	_idle_seconds = 0.0
	if resting:
		_set_resting(false)


func _set_resting(rests: bool) -> void:
	resting = rests
	_drawn_at = Time.get_ticks_msec()
	if rests:
		_usual_time_scale = Engine.time_scale
		OS.low_processor_usage_mode_sleep_usec = SLEEP_USEC
	Engine.time_scale = 0.0 if rests else _usual_time_scale
	OS.low_processor_usage_mode = rests
	RenderingServer.render_loop_enabled = not rests
