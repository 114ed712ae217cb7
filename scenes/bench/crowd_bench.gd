extends Node2D
## Takes the samples for `bench crowd` and prints them as one line of JSON.
##
## Its arguments are an arena's id, the rounds, and the frames a round. Each round shows a bare
## sprite, the duel without its crowd, and the duel with 240 goblins, who replay the same play.

const FrozenDuel := preload("res://scenes/bench/frozen_duel.gd")
const STEP := 1.0 / 60.0
const CARD := Vector2(640, 430)
## Frames shown before a case is measured, and seconds that the town has to form beforehand.
const WARM_UP := 10
const FORMING_SECONDS := 20
## Linux counts a process's CPU time in hundredths of a second.
const MS_A_TICK := 10.0

var _frames := 0
var _crowd: Crowd
var _bare_nodes: Array[Node2D] = []
var _crowd_us := PackedInt64Array()
var _loop_us := PackedInt64Array()
var _fewest := GoblinPool.SIZE


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	if Arenas.find(arguments[0]).is_empty():
		_finish({"arenas": Arenas.ids()})
		return
	_frames = arguments[2].to_int()
	for index: int in GoblinPool.SIZE:
		_bare_nodes.append(Node2D.new())
		$BareNodes.add_child(_bare_nodes[-1])
	var rounds: Array[Dictionary] = []
	for index: int in arguments[1].to_int():
		rounds.append(await _round(arguments[0]))
	_finish(
		{"renderer": RenderingServer.get_video_adapter_name(), "goblins": _fewest, "rounds": rounds}
	)


func _finish(samples: Dictionary) -> void:
	print("BENCH ", JSON.stringify(samples))
	get_tree().quit()


func _round(arena_id: String) -> Dictionary:
	var samples := {}
	$BareSprite.show()
	samples.bare = await _watch(Callable())
	$BareSprite.hide()
	var screen := await FrozenDuel.open(arena_id)
	_crowd = screen.crowd
	samples.empty = await _watch(Callable())
	_crowd.reseed(1)
	_crowd.residents = GoblinPool.SIZE
	for tick: int in roundi(FORMING_SECONDS / STEP):
		if tick % 30 == 0 and _crowd.active_count() < GoblinPool.SIZE:
			_crowd.release(12, CARD)
		_crowd._process(STEP)
	_crowd_us.clear()
	_loop_us.clear()
	samples.full = await _watch(_play)
	samples.crowd_us = _crowd_us.duplicate()
	samples.loop_us = _loop_us.duplicate()
	var places := _crowd.get_node("Folk").get_children().map(_place)
	places.sort()
	samples.ending = places.hash()
	FrozenDuel.close(screen)
	return samples


## Shows a case for the round's frames, calling [param each_frame] with each one's number.
func _watch(each_frame: Callable) -> Dictionary:
	for frame: int in WARM_UP:
		await get_tree().process_frame
	var draw_calls := PackedInt32Array()
	var cpu_before := _cpu_ms()
	var wall_before := Time.get_ticks_usec()
	for frame: int in _frames:
		if each_frame.is_valid():
			each_frame.call(frame)
		await get_tree().process_frame
		draw_calls.append(
			int(Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME))
		)
	return {
		"wall_ms": (Time.get_ticks_usec() - wall_before) / 1000.0 / _frames,
		"cpu_ms": (_cpu_ms() - cpu_before) / _frames,
		"draw_calls": draw_calls,
	}


## One frame of a play (a King is claimed, called and paid for), then one of the bare loop.
func _play(frame: int) -> void:
	var started := Time.get_ticks_usec()
	if frame == 0:
		_crowd.release(13, CARD)
	elif frame == roundi(_frames * 0.4):
		_crowd.on_call(0)
	elif frame == roundi(_frames * 0.7):
		_crowd.on_hit(1)
	_crowd._process(STEP)
	var between := Time.get_ticks_usec()
	for node: Node2D in _bare_nodes:
		node.position += Vector2(0.5, 0.25)
	_loop_us.append(Time.get_ticks_usec() - between)
	_crowd_us.append(between - started)
	_fewest = mini(_fewest, _crowd.active_count())


func _place(node: Node2D) -> Vector2:
	return node.position if node.visible else Vector2.ZERO


## CPU time used by all of the engine's threads, or 0 where the system does not tell.
func _cpu_ms() -> float:
	var file := FileAccess.open("/proc/self/stat", FileAccess.READ)
	if file == null:
		return 0.0
	var fields := file.get_line().rsplit(") ", true, 1)[1].split(" ")
	return (fields[11].to_int() + fields[12].to_int()) * MS_A_TICK
