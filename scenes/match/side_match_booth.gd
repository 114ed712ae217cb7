class_name SideMatchBooth
extends Node
## Opens a side match's scene over the table, and passes it everything until it is over.

## Emitted when the scene has hidden the table, and again when it has gone.
signal covered(covered: bool)
## Emitted when the player has answered in the side match.
signal answered(picks: Array, millis: int)

## What every side match inherits.
const BASE_SCENE := "res://scenes/side_matches/side_match_scene.tscn"
## How long a scene takes to arrive and cover the table.
const ARRIVAL_SECONDS := 0.6
## The booth comes down over a table like stage scenery, from this far up and in this long.
const FLIES_Y := -1100.0
const FLYING_SECONDS := 0.4

## The side match on show, or null.
var scene: SideMatchScene

var _over: bool = false

@onready var _arrival: Timer = $Arrival


func _ready() -> void:
	MatchDirector.waiting_changed.connect(_on_waiting_changed)


## Shows the beat if it belongs to a side match, and says whether it did.
func takes(event: Dictionary, seconds: float, intro: Dictionary) -> bool:
	if _over and intro.game != "side_match":
		_close()
	if event.type == "side_match_started":
		_open(event.name, intro)
		if intro.game != "side_match":
			_fly(FLIES_Y, 0.0, minf(seconds, FLYING_SECONDS))
	if scene == null or _over:
		return false
	scene.show_beat(event, seconds)
	_over = event.type == "side_match_ended"
	return true


## Shows [param view], a side match's; null puts any scene away.
func settle(view: Variant, intro: Dictionary) -> void:
	if view == null:
		_close()
		return
	if scene == null:
		_open(view.name, intro)
	scene.settle(view)


## Cuts the scene's show short.
func skip() -> void:
	if scene:
		scene.skip()


func _open(side_match: String, intro: Dictionary) -> void:
	_close()
	scene = SideMatchScene.open(side_match)
	add_child(scene)
	scene.answered.connect(answered.emit)
	scene.gate.held.connect(MatchDirector.hold)
	for about: Dictionary in Menus.side_matches():
		if about.name == side_match:
			scene.enter(intro, about)
	_arrival.start(ARRIVAL_SECONDS)


func _close() -> void:
	_over = false
	if scene:
		_arrival.stop()
		scene.withdraw()
		_fly(0.0, FLIES_Y, FLYING_SECONDS).tween_callback(scene.queue_free)
		scene = null
		covered.emit(false)


func _fly(from_y: float, to_y: float, seconds: float) -> Tween:
	var flight := scene.create_tween().set_trans(Tween.TRANS_CUBIC)
	flight.set_ease(Tween.EASE_OUT if to_y > from_y else Tween.EASE_IN)
	scene.offset.y = from_y
	flight.tween_property(scene, ^"offset:y", to_y, scene.timeline.motion(seconds))
	return flight


func _on_waiting_changed(seats: Array, limit: float) -> void:
	if scene:
		scene.wait_for(seats, limit)


func _on_arrival_timeout() -> void:
	covered.emit(true)
