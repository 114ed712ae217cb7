class_name GoblinGround
extends RefCounted
## Where feet may go: the arena's ground less everything to be kept clear, and routes across it.

const CELL := 10.0
## All that any window shows. Ground beyond it is ignored.
const WORLD := Rect2(-230, -125, 1740, 970)
## How far feet stay from a kept-clear rectangle, so that ears and hats stay out of it too.
const SIDE_MARGIN := 12.0
const FRONT_MARGIN := 24.0
const SEARCH_CELLS := 70
const COMPASS: Array[Vector2i] = [
	Vector2i(-1, 0),
	Vector2i(1, 0),
	Vector2i(0, 1),
	Vector2i(0, -1),
	Vector2i(-1, 1),
	Vector2i(1, 1),
	Vector2i(-1, -1),
	Vector2i(1, -1)
]

## The box round the ground.
var bounds := Rect2()
## The cards, Kings and controls that lie over it.
var kept_clear: Array[Rect2] = []:
	set(rects):
		kept_clear = rects.duplicate()
		_block()

var _grid := AStarGrid2D.new()
var _cells := Rect2i()
var _strips: Array[Rect2i] = []
var _fixtures: Array[Rect2] = []
var _far_edge: Dictionary[int, float] = {}


func _init() -> void:
	_grid.cell_size = Vector2(CELL, CELL)
	_grid.offset = _grid.cell_size / 2.0
	_grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	_grid.jumping_enabled = true


## Sets the ground's outline, and the [param fixtures] that stand on it for good.
func survey(outline: PackedVector2Array, fixtures: Array[Rect2]) -> void:
	_fixtures = fixtures
	bounds = Rect2(outline[0], Vector2.ZERO)
	for corner: Vector2 in outline:
		bounds = bounds.expand(corner)
	bounds = bounds.intersection(WORLD)
	_cells = _cells_under(bounds)
	_grid.region = _cells
	_grid.update()
	_strips.clear()
	_far_edge.clear()
	for y: int in range(_cells.position.y, _cells.end.y):
		var run := 0
		for x: int in range(_cells.position.x, _cells.end.x + 1):
			if Geometry2D.is_point_in_polygon(_centre(Vector2i(x, y)), outline):
				run += 1
				_far_edge.get_or_add(x, y * CELL)
			elif run > 0:
				_strips.append(Rect2i(x - run, y, run, 1))
				run = 0
	_block()


## The y at which the ground begins at world [param x]; beyond its near edge if there is none.
func far_edge(x: float) -> float:
	return _far_edge.get(floori(x / CELL), bounds.end.y + CELL)


func is_open(point: Vector2) -> bool:
	var cell := Vector2i((point / CELL).floor())
	return _cells.has_point(cell) and not _grid.is_point_solid(cell)


func is_open_between(from: Vector2, to: Vector2) -> bool:
	var steps := ceili(from.distance_to(to) / CELL)
	for step: int in steps:
		if not is_open(to.lerp(from, float(step) / steps)):
			return false
	return true


## The point itself if it is open, else an open one near it, else (with none left) the point.
func nearest(point: Vector2) -> Vector2:
	if is_open(point):
		return point
	var start := Vector2i((point / CELL).floor())
	for reach: int in range(1, SEARCH_CELLS):
		for way: Vector2i in COMPASS:
			var cell := start + way * reach
			if _cells.has_point(cell) and not _grid.is_point_solid(cell):
				return point + Vector2(way * reach) * CELL
	return point


## The corners of a walk to the open point nearest [param to]. Empty if there is no way.
func route(from: Vector2, to: Vector2) -> PackedVector2Array:
	var start := nearest(from)
	var end := nearest(to)
	if not is_open(start) or not is_open(end):
		return PackedVector2Array()
	if is_open_between(start, end):
		return PackedVector2Array([end] if start == from else [start, end])
	var corners := _grid.get_point_path((start / CELL).floor(), (end / CELL).floor())
	if not corners.is_empty():
		corners[0] = start
		corners[-1] = end
	return corners


## Opens the whole ground but for what lies or stands on it, and the margins of those.
func _block() -> void:
	_grid.fill_solid_region(_cells, true)
	for strip: Rect2i in _strips:
		_grid.fill_solid_region(strip, false)
	for rect: Rect2 in kept_clear + _fixtures:
		var wide := rect.abs().grow_individual(SIDE_MARGIN, 0, SIDE_MARGIN, FRONT_MARGIN)
		_grid.fill_solid_region(_cells_under(wide), true)


func _cells_under(rect: Rect2) -> Rect2i:
	var first := Vector2i((rect.position / CELL).floor())
	return Rect2i(first, Vector2i((rect.end / CELL).ceil()) - first)


func _centre(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * CELL
