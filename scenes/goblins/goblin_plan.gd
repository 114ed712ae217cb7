class_name GoblinPlan
extends RefCounted
## The town plan: the roomiest ground is left open as stages for stories, and knots get the rest.

## Only ground that every window shape shows is built on.
const VIEW := Rect2(40, 40, 1200, 665)
const SURVEY_STEP := Vector2(20, 14)
const MOST_STAGES := 5
const STAGE_REACH := 75.0
## The least distance between centres, across and in depth.
const STAGE_GAP := Vector2(240, 110)
const STAGE_TO_KNOT_GAP := Vector2(140, 74)
const KNOT_GAP := Vector2(122, 70)
const FEWEST_SEATS := 9

var stages := PackedVector2Array()
var knots: Array[GoblinKnot] = []

var _commons: GoblinCommons
var _founded := 0


func _init(commons: GoblinCommons) -> void:
	_commons = commons


## Drops every site, so that the next [method revise] starts afresh.
func raze() -> void:
	for knot: GoblinKnot in knots:
		knot.disband()
	knots.clear()
	stages.clear()
	_founded = 0


## Keeps the sites that are still open, and fills the gaps with new ones.
func revise() -> void:
	for knot: GoblinKnot in knots.duplicate():
		if not knot.stands():
			knot.disband()
			knots.erase(knot)
	stages = PackedVector2Array(Array(stages).filter(_fits_stage))
	var spots := _open_spots()
	for spot: Vector2 in spots:
		if stages.size() < MOST_STAGES and _apart(spot, stages, STAGE_GAP) and _fits_stage(spot):
			stages.append(spot)
	var centres := PackedVector2Array(
		knots.map(func(knot: GoblinKnot) -> Vector2: return knot.centre)
	)
	for spot: Vector2 in spots:
		if _apart(spot, centres, KNOT_GAP) and _apart(spot, stages, STAGE_TO_KNOT_GAP):
			var knot := GoblinKnot.new(_commons, spot, _founded)
			if knot.room >= FEWEST_SEATS:
				knots.append(knot)
				centres.append(spot)
				_founded += 1


## Whether [param point] is clear of every stage.
func offstage(point: Vector2) -> bool:
	return _apart(point, stages, Vector2(STAGE_REACH + 30.0, 52))


func _fits_stage(spot: Vector2) -> bool:
	if spot.x - STAGE_REACH < VIEW.position.x or spot.x + STAGE_REACH > VIEW.end.x:
		return false
	for depth: float in [0.0, -16.0, 16.0]:
		var half := Vector2(STAGE_REACH, 0)
		var middle := spot + Vector2(0, depth)
		if not _commons.ground.is_open_between(middle - half, middle + half):
			return false
	return true


## Open points on a lattice, those nearest the middle of the table first.
func _open_spots() -> PackedVector2Array:
	var area := _commons.ground.bounds.intersection(VIEW)
	var middle := Vector2(area.get_center().x, lerpf(area.position.y, area.end.y, 0.33))
	var ranked := PackedVector3Array()
	for y: int in range(area.position.y, area.end.y, SURVEY_STEP.y):
		for x: int in range(area.position.x, area.end.x, SURVEY_STEP.x):
			if _commons.ground.is_open(Vector2(x, y)):
				var away := (Vector2(x, y) - middle) * Vector2(1, 5)
				ranked.append(Vector3(away.length(), x, y))
	ranked.sort()
	var spots := PackedVector2Array()
	for entry: Vector3 in ranked:
		spots.append(Vector2(entry.y, entry.z))
	return spots


func _apart(spot: Vector2, others: PackedVector2Array, gap: Vector2) -> bool:
	for other: Vector2 in others:
		if ((spot - other) / gap).length_squared() < 1.0:
			return false
	return true
