class_name GoblinSheet
extends RefCounted
## Names the cells of assets/goblins/sheet.svg. Each enum lists them in the sheet's order.

enum Face {
	GRIN,
	EAGER,
	SQUINT,
	HAPPY,
	STRAIN,
	SHOCK,
	PUZZLED,
	SCREAM,
	DIZZY,
	CHEER,
	ASLEEP,
	ANGRY,
	TIPSY,
	SAD
}
enum Pose {
	STAND,
	STEP,
	PASSING,
	PEER,
	MAGNIFY,
	FILE_A,
	FILE_B,
	LIFT_A,
	LIFT_B,
	OOPS,
	SHRUG,
	SCRATCH,
	FLAIL_A,
	FLAIL_B,
	SIT,
	RUB,
	HOORAY,
	PUMP,
	POINT,
	SWIG,
	JIG,
	HAUL,
	HIPS
}
enum Prop {
	TANKARD,
	PUDDLE,
	COIN,
	CHEESE,
	MOUSE,
	CROWN,
	SAUSAGE,
	HORN,
	BANANA,
	PIE,
	SPLAT,
	BOMB,
	BLAST,
	SNAIL,
	FLAG,
	MUSHROOM,
	DIE,
	CARD,
	FLOWER,
	BALLOON,
	CAMPFIRE,
	BARREL,
	DRUM,
	SOAPBOX,
	DUST,
	CAULDRON,
	APPLE,
	EGG,
	CHICK,
	PILLOW
}
enum Mark {
	NONE = -1,
	EYE,
	QUESTION,
	ALARM,
	SWEAT,
	STARS,
	NOTE,
	HEART,
	IDEA,
	SNORE,
	ANGER,
	CROWN,
	SPARKLE,
	BUBBLES,
	LAUGH,
	DOTS
}

const TEXTURE: Texture2D = preload("res://assets/goblins/sheet.svg")
## A row's skin is its number modulo this, so a head and a body match when their rows do.
const SKINS := 4
const OUTFITS := 12
## Rows of heads, as (first, count).
const EVERYDAY_HEADS := Vector2i(0, 16)
const CLOWN_HEADS := Vector2i(16, 4)
const HOOLIGAN_HEADS := Vector2i(20, 4)

const HEAD_CELL := Vector2(64, 52)
const BODY_CELL := Vector2(56, 56)
const BODIES_TOP := 1248.0
## Empty pixels that need not be drawn, as a software renderer pays for each: above each row of
## heads, and above and to either side of each pose.
const HEAD_TOPS: PackedByteArray = [
	10, 5, 11, 13, 1, 12, 6, 6, 7, 3, 1, 9, 4, 1, 10, 7, 6, 6, 1, 6, 4, 1, 1, 4
]
const POSE_TOPS: PackedByteArray = [
	29, 29, 29, 4, 6, 26, 28, 1, 2, 24, 26, 3, 10, 10, 34, 11, 6, 18, 21, 12, 9, 29, 29
]
const POSE_SIDES: PackedByteArray = [
	11, 7, 13, 4, 0, 2, 2, 4, 3, 0, 2, 3, 0, 0, 9, 4, 0, 2, 0, 3, 3, 2, 9
]
## Poses that leave the ground. The others have their shadow drawn in, which saves a sprite.
const LEAPING_POSES: Array[Pose] = [Pose.OOPS, Pose.HOORAY, Pose.PUMP, Pose.JIG]
## Pixels from a prop's foot down to the bottom of its cell.
const PROP_FOOT := 6.0


static func head(row: int, face: Face) -> Rect2:
	var cell := Rect2(Vector2(face, row) * HEAD_CELL, HEAD_CELL)
	return cell.grow_individual(-1, -HEAD_TOPS[row], -1, 0)


## The part of [param pose]'s cell that also holds [param partner], with which it alternates.
static func body(row: int, pose: Pose, partner: Pose) -> Rect2:
	var cell := Rect2(Vector2(pose, row) * BODY_CELL + Vector2(0, BODIES_TOP), BODY_CELL)
	var side := mini(POSE_SIDES[pose], POSE_SIDES[partner])
	return cell.grow_individual(-side, -mini(POSE_TOPS[pose], POSE_TOPS[partner]), -side, 0)


static func prop(which: Prop) -> Rect2:
	return Rect2(912 + 80 * (which & 3), 80 * (which >> 2), 80, 80)


static func mark(which: Mark) -> Rect2:
	return Rect2(912 + 32 * (which & 7), 960 + 32 * (which >> 3), 32, 32)
