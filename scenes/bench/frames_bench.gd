extends Node
## Times every frame of one stretch of play for `bench frames`, and prints them as a line of JSON.
##
## Its arguments are the most seconds to play, and the seed of a run of the Long Con. Without a
## seed it continues the latest saved match, which the command has left there.

## How long the results are watched.
const PARTING_SECONDS := 3.0

var _frames: Array[Dictionary] = []
var _last_usec: int = 0
## What was last put on show, to name a slow frame by.
var _showing: String = ""
var _was_changing: bool = true


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	MatchDirector.beat_released.connect(_on_beat_released)
	MatchDirector.decision_opened.connect(_on_decision_opened)
	MatchDirector.run_changed.connect(_on_run_changed)
	get_tree().create_timer(arguments[0].to_float()).timeout.connect(_finish)
	_start.call_deferred(arguments[1] if arguments.size() > 1 else "")


func _process(_delta: float) -> void:
	var now := _usec()
	var changing := _is_changing_screen()
	if not changing and not _was_changing:
		_frames.append({"ms": (now - _last_usec) / 1000.0, "showing": _showing})
	_last_usec = now
	_was_changing = changing


func _start(run_seed: String) -> void:
	# The Stage frees the current scene on its way to the match; give it one that is not this.
	var placeholder := Node.new()
	get_tree().root.add_child(placeholder)
	get_tree().current_scene = placeholder
	if run_seed:
		MatchDirector.start_run({"seed": run_seed})
	else:
		MatchDirector.match_finished.connect(_on_match_finished)
		MatchDirector.continue_saved(Menus.latest_save().id)


func _usec() -> int:
	return Time.get_ticks_usec()


## Behind the curtain, or in the dark between two rooms of a run.
func _is_changing_screen() -> bool:
	var run := get_tree().current_scene as RunScreen
	return Stage.travelling or (run != null and run.get_node("%Dark").visible)


func _on_beat_released(event: Dictionary, _seconds: float) -> void:
	_showing = event.type


func _on_decision_opened(decision: Dictionary) -> void:
	_showing = decision.kind


func _on_run_changed(view: Dictionary) -> void:
	_showing = view.place


func _on_match_finished(_outcome: Dictionary) -> void:
	_showing = "results"
	get_tree().create_timer(PARTING_SECONDS).timeout.connect(_finish)


func _finish() -> void:
	print("BENCH ", JSON.stringify({"frames": _frames, "peak_mib": _peak_mib()}))
	get_tree().quit()


## The most memory that the process has had resident, or 0 where the system does not tell.
func _peak_mib() -> float:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	while status and not status.eof_reached():
		var line := status.get_line()
		if line.begins_with("VmHWM:"):
			return line.to_int() / 1024.0
	return 0.0
