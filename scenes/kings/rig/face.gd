@tool
class_name KingFace
extends Node2D
## A King's face: moods key the few controls below; blinks, glances and speech go on top of them.

## A syllable began while he was talking.
signal syllable_spoken

## The frames of the mouth sprite.
enum Mouth { REST, SMILE, GRIN, AH, OH, SHOUT, FROWN, GRIMACE, LAUGH, WAIL }
## The frames of the lid sprites.
enum Lids { REST, WIDE, HALF, ANGRY, SAD, SHUT, HAPPY, WINCE }

const SYLLABLES: Array[Mouth] = [Mouth.AH, Mouth.REST, Mouth.OH, Mouth.AH, Mouth.GRIN, Mouth.OH]
const SYLLABLE_SECONDS: float = 0.11
const BLINK_SECONDS: float = 0.12
const GLANCE_RATE: float = 14.0  ## Per second: how quickly the eyes settle on a new spot.
const TURN_PIXELS := Vector2(6.0, 4.0)  ## Features slide with the gaze, which reads as a turn.
const SOOT := Color(0.9, 0.86, 0.93)

@export_group("Pose")
@export var mouth: Mouth = Mouth.REST
@export var lids: Lids = Lids.REST
## Pixels that the left (x) and right (y) brow are raised.
@export var brow_lift := Vector2.ZERO
## Degrees that the brows slope: positive scowls, negative pleads.
@export var brow_tilt: float = 0.0
## Where he looks, from -1 to 1 on each axis.
@export var gaze := Vector2.ZERO
## Degrees that the ears hang: negative pricks them up.
@export var ear_droop: float = 0.0

@export_group("Build")
## How far a pupil can move before it leaves the eye, in pixels.
@export var pupil_reach := Vector2(6.0, 5.0)
## A standing turn of the head, from -1 (to the left) to 1.
@export var facing: float = 0.0

var glancing: bool = false
var speech_left: float = 0.0
var sooty: bool = false:
	set = _set_sooty

var _rng := RandomNumberGenerator.new()
var _blink_in: float = _rng.randf_range(1.0, 4.0)
var _glance_in: float = _rng.randf_range(1.0, 3.0)
var _glance := Vector2.ZERO
var _glance_goal := Vector2.ZERO
var _syllable: int = 0
var _syllable_left: float = 0.0

@onready var _features: Node2D = $Features
@onready var _mouth: Sprite2D = $Features/Mouth
@onready var _eyes: Array[Node2D] = [$Features/LeftEye, $Features/RightEye]
@onready var _ears: Array[Node2D] = [$Ears/Left/Ear, $Ears/Right/Ear]


func _process(delta: float) -> void:
	if not Engine.is_editor_hint():
		_look_around(delta)
		_speak(delta)
	var look := (gaze + _glance + Vector2(facing * 0.7, 0.0)).limit_length()
	_features.position = (look + Vector2(facing, 0.0)) * TURN_PIXELS
	($Ears as Node2D).position = _features.position * -0.4
	_mouth.frame = SYLLABLES[_syllable] if speech_left > 0.0 else mouth
	for side: int in _eyes.size():
		_pose_eye(_eyes[side], look, brow_lift[side])
		_ears[side].rotation_degrees = ear_droop


func _pose_eye(eye: Node2D, look: Vector2, lift: float) -> void:
	var blinking := _blink_in < BLINK_SECONDS and lids < Lids.SHUT
	var pupil: Node2D = eye.get_node(^"Pupil")
	(eye.get_node(^"Lid") as Sprite2D).frame = Lids.SHUT if blinking else lids
	pupil.visible = lids < Lids.SHUT and not blinking
	(eye.get_node(^"White") as Node2D).visible = pupil.visible
	pupil.position = look * pupil_reach * eye.scale.sign()
	var brow: Node2D = eye.get_node(^"Ridge/Brow")
	brow.position.y = -lift
	brow.rotation_degrees = -brow_tilt


func _look_around(delta: float) -> void:
	_blink_in -= delta
	if _blink_in <= 0.0:
		_blink_in = _rng.randf_range(1.5, 5.0)
	_glance_in -= delta
	if _glance_in <= 0.0:
		_glance_in = _rng.randf_range(0.7, 2.6)
		var aside := Vector2(_rng.randf_range(-1.0, 1.0), _rng.randf_range(-0.3, 0.7))
		_glance_goal = aside if _glance_goal == Vector2.ZERO else Vector2.ZERO
	var step := 1.0 - exp(-GLANCE_RATE * delta)
	_glance = _glance.lerp(_glance_goal, step) if glancing else Vector2.ZERO


func _speak(delta: float) -> void:
	speech_left = maxf(speech_left - delta, 0.0)
	_syllable_left -= delta
	if speech_left > 0.0 and _syllable_left <= 0.0:
		_syllable_left = SYLLABLE_SECONDS * _rng.randf_range(0.8, 1.3)
		_syllable = (_syllable + 1) % SYLLABLES.size()
		syllable_spoken.emit()


func _set_sooty(on: bool) -> void:
	sooty = on
	($Soot as Sprite2D).visible = on
	(%Crown as Sprite2D).frame = int(on)
	for part: Node in find_children("*", "Sprite2D"):
		if part.is_in_group(&"king_takes_soot"):
			(part as Sprite2D).self_modulate = SOOT if on else Color.WHITE
