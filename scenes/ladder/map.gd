class_name LadderMap
extends Control
## The island: a stop for each rung along one road, and the player's pawn upon it.

## Emitted when the focus has come to a rung's stop.
signal pointed(rung: Dictionary)
## Emitted when a rung's stop has been pressed.
signal chosen(rung: Dictionary)

const PIXELS_A_SECOND := 420.0
const LONGEST_WALK_SECONDS := 1.2

var _stops: Dictionary[String, LadderStop] = {}
var _walk: Tween


func _ready() -> void:
	$Weather.speed_scale = 0.0 if Prefs.reduced_motion else 1.0
	for stop: LadderStop in $Stops.get_children():
		_stops[stop.arena] = stop


## Puts each of [param rungs] at its arena's stop. Left and right then follow the road, and down
## leads to [param below].
func show_rungs(rungs: Array, below: Control) -> void:
	for i: int in rungs.size():
		var stop := stop_of(rungs[i])
		stop.show_rung(rungs[i], i + 1)
		stop.focus_entered.connect(pointed.emit.bind(rungs[i]))
		stop.pressed.connect(chosen.emit.bind(rungs[i]))
		stop.focus_neighbor_left = stop_of(rungs[maxi(i - 1, 0)]).get_path()
		stop.focus_neighbor_right = stop_of(rungs[mini(i + 1, rungs.size() - 1)]).get_path()
		stop.focus_neighbor_bottom = below.get_path()


func stop_of(rung: Dictionary) -> LadderStop:
	return _stops[rung.arena]


## Sends the pawn along the road to [param rung], or with [param at_once] puts it there.
func walk_to(rung: Dictionary, at_once: bool = false) -> void:
	var road: Curve2D = $Road.curve
	var goal := road.get_closest_offset(road.get_point_position(stop_of(rung).road_point))
	if _walk:
		_walk.kill()
	if at_once or Prefs.reduced_motion:
		%Pawn.progress = goal
		return
	var seconds := minf(absf(goal - %Pawn.progress) / PIXELS_A_SECOND, LONGEST_WALK_SECONDS)
	_walk = create_tween().set_trans(Tween.TRANS_SINE)
	_walk.tween_property(%Pawn, ^"progress", goal, seconds)
