class_name GoblinPlan
extends RefCounted
## The town plan: a gallery along the far edge, the roomiest ground left open as stages for
## stories, and knots on the rest.

## Only ground that every window shape shows is built on.
const VIEW := Rect2(40, 40, 1200, 665)
## The least time between two revisions, in seconds.
const REVISION_GAP := 1.0
const SURVEY_STEP := Vector2(20, 14)
const MOST_STAGES := 5
const STAGE_REACH := 75.0
## The least distance between centres, across and in depth.
const STAGE_GAP := Vector2(240, 110)
const STAGE_TO_KNOT_GAP := Vector2(132, 72)
const KNOT_GAP := Vector2(122, 72)
const FEWEST_SEATS := 10
## A knot's seats, from its centre, best first. Each but the host's is mirrored; the front is open.
const HOST_SEAT := Vector2(0, -14)
const HORSESHOE: Array[Vector2] = [
	Vector2(27, -1),
	Vector2(17, -13),
	Vector2(37, -9),
	Vector2(9, -23),
	Vector2(42, 3),
	Vector2(27, -20),
	Vector2(29, 10),
	Vector2(18, -29)
]
## The gallery's two staggered rows: pixels between seats, between rows, and seats to a stretch.
const GALLERY_PITCH := 10
const GALLERY_STEP := 11.0
const GALLERY_STRETCH := 14
## How deep a band along the far edge belongs to the gallery, with its lane, in pixels.
const GALLERY_DEPTH := 66.0

var stages := PackedVector2Array()
## In the order that they open as the town grows.
var knots: Array[GoblinKnot] = []
## Whether the ground has changed since the last revision.
var stale := true

var _commons: GoblinCommons
var _revise_at := 0.0
var _founded := 0
var _gallery: Array[GoblinKnot] = []


func _init(commons: GoblinCommons) -> void:
	_commons = commons


## Drops every site, so that the next [method tend] starts afresh.
func raze() -> void:
	for knot: GoblinKnot in knots:
		knot.disband()
	knots.clear()
	_gallery.clear()
	stages.clear()
	_founded = 0
	_revise_at = 0.0
	stale = true


## If the plan is stale, keeps the sites that are still open and fills the gaps with new ones.
func tend() -> void:
	if not stale or _commons.now < _revise_at:
		return
	stale = false
	_revise_at = _commons.now + REVISION_GAP
	for knot: GoblinKnot in knots.duplicate():
		if not knot.stands():
			knot.disband()
			knots.erase(knot)
			_gallery.erase(knot)
	stages = PackedVector2Array(Array(stages).filter(_fits_stage))
	var spots := _open_spots()
	for spot: Vector2 in spots:
		if stages.size() < MOST_STAGES and _apart(spot, stages, STAGE_GAP) and _fits_stage(spot):
			stages.append(spot)
	_found_huddles(spots)
	_found_gallery()
	_spread_out()


## Whether [param point] is clear of every stage.
func offstage(point: Vector2) -> bool:
	return _apart(point, stages, Vector2(STAGE_REACH + 30.0, 52))


## Orders the knots so that each opens away from the stages and earlier knots, yet near the middle.
func _spread_out() -> void:
	var waiting := knots.duplicate()
	var solitude: Dictionary[GoblinKnot, float] = {}
	var middle := _commons.ground.bounds.get_center()
	for knot: GoblinKnot in waiting:
		solitude[knot] = INF
		for stage: Vector2 in stages:
			solitude[knot] = minf(solitude[knot], knot.centre.distance_to(stage) * 1.3)
	knots.clear()
	while not waiting.is_empty():
		var best: GoblinKnot = null
		var most := -INF
		for knot: GoblinKnot in waiting:
			var score := minf(solitude[knot], 260.0) - knot.centre.distance_to(middle) * 0.3
			if score > most:
				best = knot
				most = score
		waiting.erase(best)
		knots.append(best)
		for knot: GoblinKnot in waiting:
			solitude[knot] = minf(solitude[knot], knot.centre.distance_to(best.centre))


func _found_huddles(spots: PackedVector2Array) -> void:
	var centres := PackedVector2Array()
	for knot: GoblinKnot in knots:
		if knot not in _gallery:
			centres.append(knot.centre)
	for spot: Vector2 in spots:
		if not _apart(spot, centres, KNOT_GAP) or not _apart(spot, stages, STAGE_TO_KNOT_GAP):
			continue
		var seats: Array[Vector2] = [spot + HOST_SEAT]
		for offset: Vector2 in HORSESHOE:
			seats.append_array([spot + offset, spot + offset * Vector2(-1, 1)])
		seats.assign(seats.filter(_commons.ground.is_open))
		if seats.size() >= FEWEST_SEATS:
			_found(spot, seats, false)
			centres.append(spot)


func _found_gallery() -> void:
	var area := _commons.ground.bounds.intersection(VIEW)
	var seats := PackedVector2Array()
	for x: int in range(area.position.x, area.end.x + GALLERY_PITCH, GALLERY_PITCH):
		var row := posmod(floori(float(x) / GALLERY_PITCH), 2)
		var seat := Vector2(x, _commons.ground.far_edge(x) + 2.0 + row * GALLERY_STEP)
		var usable := x < area.end.x and _commons.ground.is_open(seat)
		usable = usable and not _gallery.any(func(knot: GoblinKnot) -> bool: return knot.spans(x))
		if usable:
			seats.append(seat)
		if not seats.is_empty() and (not usable or seats.size() == GALLERY_STRETCH):
			_gallery.append(_found(seats[0].lerp(seats[-1], 0.5), seats, true))
			seats = PackedVector2Array()


func _found(at: Vector2, seats: PackedVector2Array, gallery: bool) -> GoblinKnot:
	knots.append(GoblinKnot.new(_commons, at, seats, _founded, gallery))
	_founded += 1
	return knots[-1]


func _fits_stage(spot: Vector2) -> bool:
	if spot.x - STAGE_REACH < VIEW.position.x or spot.x + STAGE_REACH > VIEW.end.x:
		return false
	for depth: float in [0.0, -26.0, 16.0]:
		var half := Vector2(STAGE_REACH, 0)
		var middle := spot + Vector2(0, depth)
		if not _commons.ground.is_open_between(middle - half, middle + half):
			return false
	return true


## Open points on a lattice, those nearest the middle of the table first.
func _open_spots() -> PackedVector2Array:
	var area := _commons.ground.bounds.intersection(VIEW)
	var middle := Vector2(area.get_center().x, lerpf(area.position.y, area.end.y, 0.38))
	var ranked := PackedVector3Array()
	for y: int in range(area.position.y, area.end.y, SURVEY_STEP.y):
		for x: int in range(area.position.x, area.end.x, SURVEY_STEP.x):
			if (
				y > _commons.ground.far_edge(x) + GALLERY_DEPTH
				and _commons.ground.is_open(Vector2(x, y))
			):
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
