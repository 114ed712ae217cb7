class_name CardMotion
extends Node
## Moves one card: along a timed arc, or on a spring towards a pose that may keep changing.

## Emitted when a timed flight has run its course.
signal landed

const STIFFNESS_PER_SECOND_SQUARED := 420.0
const DAMPING_PER_SECOND := 27.0
const CALM_DAMPING_PER_SECOND := 41.0
## The spring is stepped at least this finely, so that it is stable at any frame rate.
const STEP_SECONDS := 1.0 / 120.0
const LONGEST_FRAME_SECONDS := 0.25
const TURN_RATE_PER_SECOND := 18.0
const LEAN_RADIANS_PER_PIXEL_A_SECOND := 0.00032
const MOST_LEAN_RADIANS := 0.45
const ARC_SHARE_OF_DISTANCE := 0.16
const ARC_SWELL := 0.16
const ARC_BANK_RADIANS := 0.16

## The card that is moved.
@export var card: Card

var _goal := Transform2D.IDENTITY
var _velocity := Vector2.ZERO
var _flight: Tween


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	var seconds := minf(delta, LONGEST_FRAME_SECONDS)
	var steps := maxi(1, ceili(seconds / STEP_SECONDS))
	var damping := CALM_DAMPING_PER_SECOND if Prefs.reduced_motion else DAMPING_PER_SECOND
	var at := card.centre
	for _step: int in steps:
		var pull := (_goal.origin - at) * STIFFNESS_PER_SECOND_SQUARED - _velocity * damping
		_velocity += pull * seconds / steps
		at += _velocity * seconds / steps
	var lean := 0.0 if Prefs.reduced_motion else _velocity.x * LEAN_RADIANS_PER_PIXEL_A_SECOND
	var angle := _goal.get_rotation() + clampf(lean, -MOST_LEAN_RADIANS, MOST_LEAN_RADIANS)
	var blend := 1.0 - exp(-TURN_RATE_PER_SECOND * seconds)
	card.centre = at
	card.rotation = lerp_angle(card.rotation, angle, blend)
	card.scale = card.scale.lerp(_goal.get_scale(), blend)
	if _has_settled():
		_place(_goal)
		set_process(false)


## Springs towards [param pose], whose origin is the card's centre. A flight ends first.
func follow(pose: Transform2D) -> void:
	_goal = pose
	set_process(not is_flying())


## Flies to [param pose] in [param seconds], or snaps there in none.
func fly(pose: Transform2D, seconds: float) -> void:
	if _flight:
		_flight.kill()
	set_process(false)
	_velocity = Vector2.ZERO
	_goal = pose
	if seconds <= 0.0:
		_place(pose)
		card.height = 0.0
		return
	var start := Transform2D(card.rotation, card.scale, 0.0, card.centre)
	_flight = create_tween()
	_flight.tween_method(_fly_step.bind(start), 0.0, 1.0, seconds)
	_flight.tween_callback(landed.emit)


## Whether a timed flight is under way.
func is_flying() -> bool:
	return _flight != null and _flight.is_running()


## The card covers the ground early and loses its height late, so it drops onto its place.
func _fly_step(time: float, start: Transform2D) -> void:
	var pose := start.interpolate_with(_goal, ease(time, -1.6) * 0.4 + ease(time, 0.45) * 0.6)
	var rise := 0.0 if Prefs.reduced_motion else sin(PI * pow(time, 1.4))
	var way := _goal.origin - start.origin
	pose.origin.y -= way.length() * ARC_SHARE_OF_DISTANCE * rise
	pose = pose.rotated_local(way.normalized().x * ARC_BANK_RADIANS * rise)
	_place(pose.scaled_local(Vector2.ONE * (1.0 + ARC_SWELL * rise)))
	card.height = rise


func _has_settled() -> bool:
	return (
		_velocity.length() < 1.0
		and card.centre.distance_to(_goal.origin) < 0.1
		and absf(angle_difference(card.rotation, _goal.get_rotation())) < 0.001
		and card.scale.distance_to(_goal.get_scale()) < 0.001
	)


func _place(pose: Transform2D) -> void:
	card.centre = pose.origin
	card.rotation = pose.get_rotation()
	card.scale = pose.get_scale()
