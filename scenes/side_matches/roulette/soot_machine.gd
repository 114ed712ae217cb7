class_name SootMachine
extends Node2D
## The goblins' contraption: a drum of six corked chambers, and six barrels that swing either way.

## The frames of a chamber's sprite.
enum Chamber { CORKED, EMPTY, BLOWN }

const CHAMBERS: int = 6
const SPIN_TURNS: float = 4.0

var _pulls: int = 0

@onready var _drum: Node2D = %Drum
@onready var _turret: Node2D = %Turret
@onready var _player: AnimationPlayer = $AnimationPlayer


func _process(_delta: float) -> void:
	# The marks on the chambers stay upright, like the cars of a big wheel.
	for chamber: Node2D in _drum.get_children():
		chamber.rotation = -_drum.rotation


## Opens the first [param pulls] chambers, the last of them blown if it [param fired].
func show_pulls(pulls: int, fired: bool) -> void:
	_pulls = pulls - 1 if fired else pulls
	for index: int in CHAMBERS:
		var spent := Chamber.BLOWN if fired and index == pulls - 1 else Chamber.EMPTY
		(_drum.get_child(index) as Sprite2D).frame = spent if index < pulls else Chamber.CORKED


## Corks every chamber and spins the drum. It always stops alike, so it gives nothing away.
func spin(timeline: BeatTimeline, seconds: float) -> void:
	show_pulls(0, false)
	timeline.sound(0.0, &"roulette_spin")
	timeline.perform(_player, &"wind_up", seconds)
	var turning := timeline.tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
	turning.tween_property(_drum, ^"rotation", 0.0, timeline.motion(seconds)).from(TAU * SPIN_TURNS)


## Swings the barrels to [param side] (-1 left, 1 right) and brings the next chamber to the top.
func aim(side: float, timeline: BeatTimeline, seconds: float) -> void:
	var swing := timeline.tween().set_parallel().set_trans(Tween.TRANS_BACK)
	swing.set_ease(Tween.EASE_OUT)
	swing.tween_property(_turret, ^"scale:x", side, timeline.motion(seconds))
	swing.tween_property(_drum, ^"rotation", -TAU * _pulls / CHAMBERS, timeline.motion(seconds))
	timeline.perform(_player, &"aim", seconds)


## Builds up steam, in just the same way for a click as for a bang.
func strain(timeline: BeatTimeline, seconds: float) -> void:
	timeline.perform(_player, &"strain", seconds)
	timeline.sound(0.0, &"rattle")


## After [param delay], lets off pull number [param pulls]: soot if it [param fired], else a daisy.
func discharge(
	pulls: int, fired: bool, timeline: BeatTimeline, seconds: float, delay: float
) -> void:
	timeline.cue(delay, show_pulls.bind(pulls, fired))
	timeline.perform(_player, &"bang" if fired else &"click", seconds, delay)
	timeline.sound(delay, &"roulette_bang" if fired else &"roulette_click")
