class_name GoblinActs
extends RefCounted
## What a goblin can be seen doing, and how each act looks.

## The first nine are the behaviours; the rest are small business between them.
enum Act {
	WATCH,
	INSPECT,
	FOLLOW,
	CARRY,
	DROP,
	MISUNDERSTAND,
	PANIC,
	RECOVER,
	CELEBRATE,
	STAND,
	WALK,
	RUN,
	POINT,
	DANCE,
	DRINK,
	SIT,
	SLEEP,
	LAUGH,
	RAGE,
	HAUL,
	FAINT,
	BOW,
	SULK,
	GASP,
	ORATE,
	GLOAT
}

const Face := GoblinSheet.Face  # gdlint: ignore=constant-name
const Pose := GoblinSheet.Pose  # gdlint: ignore=constant-name
const Mark := GoblinSheet.Mark  # gdlint: ignore=constant-name

static var _looks: Dictionary[Act, Look] = {
	Act.WATCH: Look.new(Face.EAGER, Pose.PEER, Pose.PEER, Mark.EYE).sways(0.4, 0.05),
	Act.INSPECT:
	Look.new(Face.SQUINT, Pose.MAGNIFY, Pose.MAGNIFY, Mark.DOTS).sways(0.6, 0.12).leans(0.18),
	Act.FOLLOW: Look.new(Face.HAPPY, Pose.FILE_A, Pose.FILE_B, Mark.NOTE).hops(2.2, 3).travels(48),
	Act.CARRY: Look.new(Face.STRAIN, Pose.LIFT_A, Pose.LIFT_B).sways(2.2, 0.08).travels(42),
	Act.DROP: Look.new(Face.SHOCK, Pose.OOPS, Pose.OOPS, Mark.ALARM).sways(5, 0.05).leans(-0.35),
	Act.MISUNDERSTAND:
	Look.new(Face.PUZZLED, Pose.SCRATCH, Pose.SHRUG, Mark.QUESTION).sways(0.7, 0.1),
	Act.PANIC:
	Look.new(Face.SCREAM, Pose.FLAIL_A, Pose.FLAIL_B, Mark.SWEAT).hops(4.5, 4).travels(135),
	Act.RECOVER: Look.new(Face.DIZZY, Pose.RUB, Pose.RUB, Mark.STARS).sways(1, 0.16),
	Act.CELEBRATE: Look.new(Face.CHEER, Pose.HOORAY, Pose.PUMP, Mark.SPARKLE).hops(1.5, 13),
	Act.STAND: Look.new(Face.GRIN, Pose.STAND, Pose.STAND).sways(0.4, 0.04),
	Act.WALK: Look.new(Face.GRIN, Pose.STEP, Pose.PASSING).hops(2.8, 2).travels(58),
	Act.RUN: Look.new(Face.EAGER, Pose.STEP, Pose.PASSING).hops(4.5, 3).leans(0.22).travels(130),
	Act.POINT: Look.new(Face.ANGRY, Pose.POINT, Pose.POINT).sways(1.2, 0.06).leans(0.1),
	Act.DANCE: Look.new(Face.HAPPY, Pose.JIG, Pose.PUMP, Mark.NOTE).hops(1.3, 5).sways(1.3, 0.18),
	Act.DRINK:
	Look.new(Face.TIPSY, Pose.SWIG, Pose.SWIG, Mark.BUBBLES).sways(0.5, 0.17).leans(-0.1),
	Act.SIT: Look.new(Face.HAPPY, Pose.SIT, Pose.SIT).sways(0.5, 0.08),
	Act.SLEEP: Look.new(Face.ASLEEP, Pose.SIT, Pose.SIT, Mark.SNORE).sways(0.25, 0.07).leans(0.3),
	Act.LAUGH: Look.new(Face.CHEER, Pose.POINT, Pose.HIPS, Mark.LAUGH).hops(2, 3).leans(-0.2),
	Act.RAGE: Look.new(Face.ANGRY, Pose.PUMP, Pose.JIG, Mark.ANGER).hops(3, 4).travels(115),
	Act.HAUL:
	Look.new(Face.STRAIN, Pose.HAUL, Pose.HAUL, Mark.SWEAT).sways(2.5, 0.06).leans(-0.3).travels(
		26
	),
	Act.FAINT: Look.new(Face.DIZZY, Pose.OOPS, Pose.OOPS, Mark.STARS).lies(-1.45),
	Act.BOW: Look.new(Face.ASLEEP, Pose.FILE_A, Pose.FILE_A).sways(0.9, 0.22).leans(0.42),
	Act.SULK: Look.new(Face.SAD, Pose.STAND, Pose.STAND).sways(0.4, 0.04).leans(0.12).travels(30),
	Act.GASP: Look.new(Face.SHOCK, Pose.FLAIL_B, Pose.FLAIL_B, Mark.ALARM).sways(4, 0.03),
	Act.ORATE: Look.new(Face.CHEER, Pose.POINT, Pose.PUMP, Mark.CROWN).sways(0.8, 0.12),
	Act.GLOAT: Look.new(Face.HAPPY, Pose.HIPS, Pose.HIPS).sways(0.6, 0.05).leans(-0.12),
}


## One act's face, the two poses it alternates, its thought mark and its motion.
class Look:
	var face: Face
	var first: Pose
	var second: Pose
	var mark: Mark
	## Radians of the cycle a second.
	var tempo := 0.0
	## Height of a hop, in sheet pixels.
	var hop := 0.0
	## Rocking either way, in radians.
	var sway := 0.0
	## A steady tilt forwards, in radians.
	var lean := 0.0
	## A tilt that is the pose itself, which Reduced Motion therefore keeps.
	var posture := 0.0
	## Pixels forwards that keep a lying goblin over its place.
	var shift := 0.0
	## Pixels a second when used as a gait.
	var speed := 58.0
	## How far the head sinks, in sheet pixels.
	var slump := 0.0
	var needs_shadow := false

	func _init(with_face: Face, pose_a: Pose, pose_b: Pose, with_mark := Mark.NONE) -> void:
		face = with_face
		first = pose_a
		second = pose_b
		mark = with_mark
		slump = 5.0 if first in [Pose.SIT, Pose.RUB] else 0.0
		needs_shadow = first in GoblinSheet.LEAPING_POSES

	func sways(hertz: float, radians: float) -> Look:
		tempo = hertz * TAU
		sway = radians
		return self

	func hops(hertz: float, pixels: float) -> Look:
		hop = pixels
		return sways(hertz, 0.09)

	func leans(radians: float) -> Look:
		lean = radians
		return self

	func lies(radians: float) -> Look:
		posture = radians
		shift = -sin(radians) * 22.0
		return self

	func travels(pixels_a_second: float) -> Look:
		speed = pixels_a_second
		return self


static func look(act: Act) -> Look:
	return _looks[act]
