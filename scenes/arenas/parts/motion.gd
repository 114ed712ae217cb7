@abstract class_name Motion
extends Node2D
## Endless small movement about the pose that a node was given in the editor.
##
## Attach a subclass to any Node2D. Under Reduced Motion the node rests in that pose.

## Seconds that one cycle takes.
@export_range(0.05, 240.0, 0.05, "suffix:s") var period: float = 3.0

var _cycles: float
var _rest: Transform2D
var _rest_colour: Color


func _ready() -> void:
	_rest = transform
	_rest_colour = modulate
	_cycles = _first_cycle()
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()


func _process(delta: float) -> void:
	_cycles += delta / period
	_pose(_cycles)


## Poses the node as it is after [param cycles] periods.
@abstract func _pose(cycles: float) -> void


## Where in its cycle the node starts: by its place, so that neighbours are out of step.
func _first_cycle() -> float:
	return fposmod(global_position.dot(Vector2(0.137, 0.291)), 7.0)


## A wave between -1 and 1 that does not seem to repeat.
static func flicker(cycles: float) -> float:
	var angle := cycles * TAU
	return 0.5 * sin(angle) + 0.3 * sin(angle * 2.31 + 1.0) + 0.2 * sin(angle * 4.73 + 2.0)


func _follow_prefs() -> void:
	set_process(not Prefs.reduced_motion)
	if Prefs.reduced_motion:
		transform = _rest
		modulate = _rest_colour
