@tool
class_name KingArm
extends Node2D
## A stretchy arm: moods key the elbow and wrist, and the two sleeves are drawn out to meet them.
##
## The left arm is the right one mirrored, so on both a greater x is further from the body.

## The frames of the hand sprite.
enum Grip { REST, FIST, POINT, OPEN, THUMB_UP }

const SLEEVE_LENGTH: float = 50.0  ## Pixels from joint to joint in the drawing of a sleeve.
const HANGING_ELBOW := Vector2(88.0, 34.0)
const RAISED_Y: float = -30.0  ## A wrist above this is gesturing.
const RESTING_Y: float = -12.0

## The upper sleeve. It is part of the body, so that it follows the shoulder.
@export var upper: Sprite2D

@export_group("Pose")
@export var elbow := Vector2(124.0, -30.0)
@export var wrist := Vector2(112.0, -6.0)
@export var grip: Grip = Grip.REST
## Degrees clockwise from fingers up.
@export var hand_turn: float = -165.0
## Above 1 the hand looms towards the viewer.
@export var hand_size: float = 1.0

## With no table to rest on, the arm hangs at his side until it gestures.
var has_table: bool = true

@onready var _forearm: Sprite2D = $Forearm
@onready var _hand: Sprite2D = $Hand


func _process(_delta: float) -> void:
	var shown := 1.0 if has_table else smoothstep(RESTING_Y, RAISED_Y, wrist.y)
	var joint := HANGING_ELBOW.lerp(elbow, shown)
	modulate.a = shown
	_hand.position = wrist
	_hand.rotation_degrees = hand_turn
	_hand.scale = Vector2.ONE * hand_size
	_hand.frame = grip
	_forearm.position = joint
	_stretch(_forearm, wrist)
	var shoulder_space := (upper.get_parent() as Node2D).global_transform
	if not is_zero_approx(shoulder_space.determinant()):
		_stretch(upper, shoulder_space.affine_inverse() * to_global(joint))


func _stretch(sleeve: Sprite2D, to: Vector2) -> void:
	var reach := to - sleeve.position
	sleeve.rotation = reach.angle()
	sleeve.scale.x = maxf(reach.length() / SLEEVE_LENGTH, 0.6)
