class_name GoblinPool
extends RefCounted
## Arrivals and departures. Goblins are made once; when all are out, the oldest leave to make room.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
const SIZE := 240
## Seconds between two goblins of one burst.
const STAGGER := 0.045
## A leaver runs for a door this near, in pixels, and otherwise ducks out of sight where it is.
const DOOR_REACH := 110.0
const LEAVING_SECONDS := 0.45
## The first goblins all dress as they please; by this many, all dress like their knot.
const CLANNISH_COUNT := 70.0

var doors := PackedVector2Array()

var _commons: GoblinCommons
var _town: GoblinTown
var _spare: Array[Goblin] = []
var _leavers: Array[Goblin] = []
var _queue: Array[Arrival] = []


## A goblin who is expected.
class Arrival:
	var due: float
	## The card it climbs out of, or Vector2.INF for one who comes in by a door.
	var card: Vector2
	## The way it jumps, in radians, and how far, in pixels.
	var bearing: float
	var reach: float


func _init(commons: GoblinCommons, town: GoblinTown, goblins: Array[Goblin]) -> void:
	_commons = commons
	_town = town
	_spare = goblins


## Goblins on the table or on their way to it, less those who are leaving.
func count() -> int:
	return _commons.goblins.size() - _leavers.size() + _queue.size()


## Expects [param number] goblins after [param delay] seconds, in a ring round [param card].
func expect(number: int, card: Vector2, delay: float, reach: float) -> void:
	number = clampi(number, 0, SIZE)
	var turn := _commons.dice.randf() * TAU
	for place: int in number:
		var arrival := Arrival.new()
		arrival.due = _commons.now + delay + place * STAGGER
		arrival.card = card
		arrival.bearing = turn + TAU * place / number
		arrival.reach = reach * _commons.dice.randf_range(0.85, 1.2)
		_queue.append(arrival)
	_queue.sort_custom(func(a: Arrival, b: Arrival) -> bool: return a.due < b.due)
	_queue.assign(_queue.slice(-SIZE))
	for goblin: Goblin in _commons.goblins:
		if count() <= SIZE:
			break
		if goblin.duty != Goblin.Duty.LEAVING:
			_send_off(goblin)


## Takes back those who have left and brings on those who are due; all of them if [param at_once].
func tend(at_once := false) -> void:
	while not _leavers.is_empty() and (at_once or _leavers[0].bored_at <= _commons.now):
		_retire(_leavers.pop_front())
	while (
		not _queue.is_empty()
		and not _spare.is_empty()
		and (at_once or _queue[0].due <= _commons.now)
	):
		_bring_on(_queue.pop_front(), at_once)


func clear() -> void:
	_queue.clear()
	_leavers.clear()
	while not _commons.goblins.is_empty():
		_retire(_commons.goblins[-1])


func _bring_on(arrival: Arrival, at_once: bool) -> void:
	var goblin: Goblin = _spare.pop_back()
	var from_card := arrival.card.is_finite()
	var start := arrival.card if from_card else _commons.ground.nearest(_any_door())
	goblin.vocal = false
	goblin.news_heard = _town.news_number
	_enrol(goblin, start)
	goblin.enter(start, _commons.dice, _commons.now)
	_town.adopt(goblin, _commons.dice.randf_range(1.6, 3.0))
	_commons.goblins.append(goblin)
	if from_card:
		var throw := Vector2.from_angle(arrival.bearing) * Vector2(1, 0.62) * arrival.reach
		if goblin.knot != null:
			throw.x = absf(throw.x) * signf(goblin.knot.centre.x - start.x)
		var landing := _commons.ground.nearest(start + throw)
		goblin.leap(
			landing,
			30.0 + arrival.reach * 0.25,
			Act.CELEBRATE,
			_commons.pick([Act.WATCH, Act.INSPECT, Act.CELEBRATE, Act.GLOAT, Act.RECOVER])
		)
		goblin.gaze_at(start.x)
		_commons.sound(&"goblin_pop", 0.12)
	else:
		var spot := _town.loitering_spot(
			start.lerp(_commons.ground.bounds.get_center(), 0.4), 260.0
		)
		_commons.send(goblin, spot, Act.WALK, Act.WATCH)
	if at_once:
		goblin.arrive()
	goblin.advance(_commons.now)


## Finds a newcomer a knot if one has room, and dresses it, as a rule like that knot's clan.
func _enrol(goblin: Goblin, at: Vector2) -> void:
	var style := _commons.dice.randi()
	var knot := _town.knot_with_room(at)
	if knot != null:
		knot.admit(goblin)
		if _commons.chance(_commons.goblins.size() / CLANNISH_COUNT):
			style = knot.clan
	var heads := GoblinSheet.EVERYDAY_HEADS
	if _commons.circus():
		heads = GoblinSheet.CLOWN_HEADS
	elif _commons.rowdy():
		heads = GoblinSheet.HOOLIGAN_HEADS
	goblin.dress(heads.x + style % heads.y, style)


func _any_door() -> Vector2:
	if not doors.is_empty():
		return doors[_commons.dice.randi() % doors.size()]
	var bounds := _commons.ground.bounds
	return Vector2(
		bounds.position.x if _commons.chance(0.5) else bounds.end.x, bounds.get_center().y
	)


func _send_off(goblin: Goblin) -> void:
	goblin.duty = Goblin.Duty.LEAVING
	goblin.bored_at = _commons.now + LEAVING_SECONDS
	goblin.stature = 0.0
	_leavers.append(goblin)
	for door: Vector2 in doors:
		if door.distance_to(goblin.position) < DOOR_REACH:
			goblin.haste = 2.0
			goblin.walk(_commons.ground.route(goblin.position, door), Act.RUN, Act.BOW)
			return
	goblin.leap(goblin.goal, 24.0, Act.CELEBRATE, Act.BOW)


func _retire(goblin: Goblin) -> void:
	if goblin.knot != null:
		goblin.knot.dismiss(goblin)
	goblin.duty = Goblin.Duty.POOLED
	goblin.hide()
	_commons.goblins.erase(goblin)
	_spare.append(goblin)
