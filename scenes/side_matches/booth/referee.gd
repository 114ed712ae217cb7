class_name Referee
extends Node2D
## The goblin in stripes who runs the games, and suffers for it. His origin is at his feet.

enum Pose { WATCH, GASP, CHEER, POINT_LEFT, POINT_RIGHT, SHRUG, DAZED }
## The frames of his head.
enum Face { CALM, SHOCKED, GRINNING, DAZED }

## For each pose, his face and how far he raises his left and right arms, in degrees.
const POSES: Dictionary[Pose, Vector3i] = {
	Pose.WATCH: Vector3i(Face.CALM, 20, 20),
	Pose.GASP: Vector3i(Face.SHOCKED, 115, 115),
	Pose.CHEER: Vector3i(Face.GRINNING, 20, 115),
	Pose.POINT_LEFT: Vector3i(Face.GRINNING, 100, 15),
	Pose.POINT_RIGHT: Vector3i(Face.GRINNING, 15, 100),
	Pose.SHRUG: Vector3i(Face.CALM, 70, 70),
	Pose.DAZED: Vector3i(Face.DAZED, 85, 85),
}
const SWING_SECONDS: float = 0.25

var _swing: Tween


func _ready() -> void:
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()


## Takes up [param pose], and holds it.
func strike(pose: Pose) -> void:
	var seconds := 0.0 if Prefs.reduced_motion else SWING_SECONDS
	($Head as Sprite2D).frame = POSES[pose].x
	if _swing:
		_swing.kill()
	_swing = create_tween().set_parallel().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
	_swing.tween_property($LeftArm, ^"rotation", deg_to_rad(POSES[pose].y), seconds)
	_swing.tween_property($RightArm, ^"rotation", -deg_to_rad(POSES[pose].z), seconds)


## Points at the winner's [param side]: 0 for the left, 1 for the right.
func award(side: int) -> void:
	strike(Pose.POINT_RIGHT if side else Pose.POINT_LEFT)


func _follow_prefs() -> void:
	($Sway as AnimationPlayer).play(&"sway", -1.0, 0.0 if Prefs.reduced_motion else 1.0)
