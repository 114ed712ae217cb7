class_name GoblinLayout
extends RefCounted
## Where things go on the table: a gallery along the far edge, the roomiest ground left open as
## stages for stories, and groups on the rest.

## Groups and stages keep to this area, which windows of every shape show.
const VIEW := Rect2(40, 40, 1200, 665)
## The least time between two revisions, in seconds.
const REVISION_GAP := 1.0
const SURVEY_STEP := Vector2(20, 14)
const MOST_STAGES := 5
const STAGE_REACH := 75.0
## The least distance between centres, across and in depth.
const STAGE_GAP := Vector2(240, 110)
const STAGE_TO_GROUP_GAP := Vector2(132, 72)
const GROUP_GAP := Vector2(122, 72)
const FEWEST_SEATS := 10
## A group's seats, from its centre, best first. Each but the host's is mirrored; the front is open.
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
## In the order that they open as the crowd grows.
var groups: Array[GoblinGroup] = []
## Whether the ground has changed since the last revision.
var stale := true

var _context: GoblinContext
var _revise_at := 0.0
var _founded := 0
var _gallery: Array[GoblinGroup] = []


func _init(context: GoblinContext) -> void:
	_context = context


## Drops every site, so that the next [method tend] starts afresh.
func clear() -> void:
	for group: GoblinGroup in groups:
		group.disband()
	groups.clear()
	_gallery.clear()
	stages.clear()
	_founded = 0
	_revise_at = 0.0
	stale = true


## If the layout is stale, keeps the sites that are still open and fills the gaps with new ones.
func tend() -> void:
	if not stale or _context.now < _revise_at:
		return
	stale = false
	_revise_at = _context.now + REVISION_GAP
	for group: GoblinGroup in groups.duplicate():
		if not group.stands():
			group.disband()
			groups.erase(group)
			_gallery.erase(group)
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


## Orders the groups so that each opens away from stages and earlier groups, yet near the middle.
func _spread_out() -> void:
	var waiting := groups.duplicate()
	var solitude: Dictionary[GoblinGroup, float] = {}
	var middle := _context.ground.bounds.get_center()
	for group: GoblinGroup in waiting:
		solitude[group] = INF
		for stage: Vector2 in stages:
			solitude[group] = minf(solitude[group], group.centre.distance_to(stage) * 1.3)
	groups.clear()
	while not waiting.is_empty():
		var best: GoblinGroup = null
		var most := -INF
		for group: GoblinGroup in waiting:
			var score := minf(solitude[group], 260.0) - group.centre.distance_to(middle) * 0.3
			if score > most:
				best = group
				most = score
		waiting.erase(best)
		groups.append(best)
		for group: GoblinGroup in waiting:
			solitude[group] = minf(solitude[group], group.centre.distance_to(best.centre))


func _found_huddles(spots: PackedVector2Array) -> void:
	var centres := PackedVector2Array()
	for group: GoblinGroup in groups:
		if group not in _gallery:
			centres.append(group.centre)
	for spot: Vector2 in spots:
		if not _apart(spot, centres, GROUP_GAP) or not _apart(spot, stages, STAGE_TO_GROUP_GAP):
			continue
		var seats: Array[Vector2] = [spot + HOST_SEAT]
		for offset: Vector2 in HORSESHOE:
			seats.append_array([spot + offset, spot + offset * Vector2(-1, 1)])
		seats.assign(seats.filter(_context.ground.is_open))
		if seats.size() >= FEWEST_SEATS:
			_found(spot, seats, false)
			centres.append(spot)


func _found_gallery() -> void:
	var area := _context.ground.bounds.intersection(VIEW)
	var seats := PackedVector2Array()
	for x: int in range(area.position.x, area.end.x + GALLERY_PITCH, GALLERY_PITCH):
		var row := posmod(floori(float(x) / GALLERY_PITCH), 2)
		var seat := Vector2(x, _context.ground.far_edge(x) + 2.0 + row * GALLERY_STEP)
		var usable := x < area.end.x and _context.ground.is_open(seat)
		usable = (
			usable and not _gallery.any(func(group: GoblinGroup) -> bool: return group.spans(x))
		)
		if usable:
			seats.append(seat)
		if not seats.is_empty() and (not usable or seats.size() == GALLERY_STRETCH):
			_gallery.append(_found(seats[0].lerp(seats[-1], 0.5), seats, true))
			seats = PackedVector2Array()


func _found(at: Vector2, seats: PackedVector2Array, gallery: bool) -> GoblinGroup:
	groups.append(GoblinGroup.new(_context, at, seats, _founded, gallery))
	_founded += 1
	return groups[-1]


func _fits_stage(spot: Vector2) -> bool:
	if spot.x - STAGE_REACH < VIEW.position.x or spot.x + STAGE_REACH > VIEW.end.x:
		return false
	for depth: float in [0.0, -26.0, 16.0]:
		var half := Vector2(STAGE_REACH, 0)
		var middle := spot + Vector2(0, depth)
		if not _context.ground.is_open_between(middle - half, middle + half):
			return false
	return true


## Open points on a lattice, those nearest the middle of the table first.
func _open_spots() -> PackedVector2Array:
	var area := _context.ground.bounds.intersection(VIEW)
	var middle := Vector2(area.get_center().x, lerpf(area.position.y, area.end.y, 0.38))
	var ranked := PackedVector3Array()
	for y: int in range(area.position.y, area.end.y, SURVEY_STEP.y):
		for x: int in range(area.position.x, area.end.x, SURVEY_STEP.x):
			if (
				y > _context.ground.far_edge(x) + GALLERY_DEPTH
				and _context.ground.is_open(Vector2(x, y))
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
