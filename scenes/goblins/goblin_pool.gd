class_name GoblinPool
extends RefCounted
## Arrivals and departures. Goblins are made once and reused. The oldest walk home when the table
## is crowded, and vanish at once if the pool has nobody left for a new claim.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
const SIZE := 240
## Seconds between two goblins of one burst.
const STAGGER := 0.045
## A leaver runs for a door this near, in pixels, and otherwise ducks out of sight where it is.
const DOOR_REACH := 110.0
const LEAVING_SECONDS := 0.45
## A goblin who walks home gives up after this many seconds, and ducks out of sight.
const LONGEST_WALK := 7.0
## The seconds over which the surplus goblins set off, so that they leave in a trickle.
const THINNING_SECONDS := 2.0
## The first goblins all dress as they please; by this many, all dress like their group.
const UNIFORM_COUNT := 70.0

var doors := PackedVector2Array()

var _context: GoblinContext
var _behaviour: GoblinBehaviour
var _spare: Array[Goblin] = []
var _leavers: Array[Goblin] = []
var _walkers: Array[Goblin] = []
var _queue: Array[Arrival] = []
## How many are still to be sent home, and the crowd time at which the next one goes.
var _surplus := 0
var _next_walk := 0.0


## A goblin who is expected.
class Arrival:
	var due: float
	## The card it climbs out of, or Vector2.INF for one who comes in by a door.
	var card: Vector2
	## The way it jumps, in radians, and how far, in pixels.
	var bearing: float
	var reach: float


func _init(context: GoblinContext, behaviour: GoblinBehaviour, goblins: Array[Goblin]) -> void:
	_context = context
	_behaviour = behaviour
	_spare = goblins


## Goblins on the table or on their way to it, less those who are leaving.
func count() -> int:
	return _context.goblins.size() - _leavers.size() - _walkers.size() + _queue.size()


## Expects [param number] goblins after [param delay] seconds, in a ring round [param card].
func expect(number: int, card: Vector2, delay: float, reach: float) -> void:
	number = clampi(number, 0, SIZE)
	var turn := _context.dice.randf() * TAU
	for place: int in number:
		var arrival := Arrival.new()
		arrival.due = _context.now + delay + place * STAGGER
		arrival.card = card
		arrival.bearing = turn + TAU * place / number
		arrival.reach = reach * _context.dice.randf_range(0.85, 1.2)
		_queue.append(arrival)
	_queue.sort_custom(func(a: Arrival, b: Arrival) -> bool: return a.due < b.due)
	_queue.assign(_queue.slice(-SIZE))
	while not _walkers.is_empty() and count() + _walkers.size() > SIZE:
		_duck_out(_walkers.pop_front())
	for goblin: Goblin in _context.goblins:
		if count() <= SIZE:
			break
		if goblin.duty != Goblin.Duty.LEAVING:
			_send_off(goblin)


## Starts sending the oldest home, until [param most] are left.
func thin_to(most: int) -> void:
	_surplus = count() - most


## Takes back those who have left and brings on those who are due; all of them if [param at_once].
func tend(at_once := false) -> void:
	_thin(at_once)
	while not _leavers.is_empty() and (at_once or _leavers[0].bored_at <= _context.now):
		_retire(_leavers.pop_front())
	while (
		not _queue.is_empty()
		and not _spare.is_empty()
		and (at_once or _queue[0].due <= _context.now)
	):
		_bring_on(_queue.pop_front(), at_once)


func clear() -> void:
	_queue.clear()
	_leavers.clear()
	_walkers.clear()
	_surplus = 0
	while not _context.goblins.is_empty():
		_retire(_context.goblins[-1])


func _bring_on(arrival: Arrival, at_once: bool) -> void:
	var goblin: Goblin = _spare.pop_back()
	var from_card := arrival.card.is_finite()
	var start := arrival.card if from_card else _context.ground.nearest(_any_door())
	goblin.vocal = false
	goblin.news_heard = _behaviour.news_number
	_assign_group(goblin, start)
	goblin.enter(start, _context.dice, _context.now)
	_behaviour.adopt(goblin, _context.dice.randf_range(1.6, 3.0))
	_context.goblins.append(goblin)
	if from_card:
		var throw := Vector2.from_angle(arrival.bearing) * Vector2(1, 0.62) * arrival.reach
		if goblin.group != null:
			throw.x = absf(throw.x) * signf(goblin.group.centre.x - start.x)
		var landing := _context.ground.nearest(start + throw)
		goblin.leap(
			landing,
			30.0 + arrival.reach * 0.25,
			Act.CELEBRATE,
			_context.pick([Act.WATCH, Act.INSPECT, Act.CELEBRATE, Act.GLOAT, Act.RECOVER])
		)
		goblin.gaze_at(start.x)
		_context.sound(&"goblin_pop", 0.12)
	else:
		var spot := _behaviour.loitering_spot(
			start.lerp(_context.ground.bounds.get_center(), 0.4), 260.0
		)
		_context.send(goblin, spot, Act.WALK, Act.WATCH)
	if at_once:
		goblin.arrive()
	goblin.advance(_context.now)


## Finds a newcomer a group if one has room, and dresses it, as a rule like that group's clan.
func _assign_group(goblin: Goblin, at: Vector2) -> void:
	var style := _context.dice.randi()
	var group := _behaviour.group_with_room(at)
	if group != null:
		group.admit(goblin)
		if _context.chance(_context.goblins.size() / UNIFORM_COUNT):
			style = group.clan
	var heads := GoblinSheet.EVERYDAY_HEADS
	if _context.circus():
		heads = GoblinSheet.CLOWN_HEADS
	elif _context.rowdy():
		heads = GoblinSheet.HOOLIGAN_HEADS
	goblin.dress(heads.x + style % heads.y, style)


func _any_door() -> Vector2:
	if not doors.is_empty():
		return doors[_context.dice.randi() % doors.size()]
	var bounds := _context.ground.bounds
	return Vector2(
		bounds.position.x if _context.chance(0.5) else bounds.end.x, bounds.get_center().y
	)


func _thin(at_once: bool) -> void:
	while _surplus > 0 and (at_once or _context.now >= _next_walk):
		_next_walk = _context.now + THINNING_SECONDS / (_surplus + 4)
		var oldest := _context.goblins.find_custom(_is_idle)
		if oldest < 0:
			break
		_surplus -= 1
		_walk_home(_context.goblins[oldest])
	for index: int in range(_walkers.size() - 1, -1, -1):
		if at_once or not _walkers[index].moving or _walkers[index].bored_at <= _context.now:
			_duck_out(_walkers.pop_at(index))


func _is_idle(goblin: Goblin) -> bool:
	return goblin.duty == Goblin.Duty.FREE and not goblin.airborne()


func _walk_home(goblin: Goblin) -> void:
	if goblin.group != null:
		goblin.group.dismiss(goblin)
	goblin.duty = Goblin.Duty.LEAVING
	goblin.bored_at = _context.now + LONGEST_WALK
	goblin.vocal = false
	_walkers.append(goblin)
	var way_out := _any_door()
	for door: Vector2 in doors:
		if door.distance_to(goblin.position) < way_out.distance_to(goblin.position):
			way_out = door
	_context.send(goblin, way_out, Act.RUN, Act.BOW)


func _duck_out(goblin: Goblin) -> void:
	goblin.duty = Goblin.Duty.LEAVING
	goblin.bored_at = _context.now + LEAVING_SECONDS
	goblin.stature = 0.0
	_leavers.append(goblin)


func _send_off(goblin: Goblin) -> void:
	_duck_out(goblin)
	for door: Vector2 in doors:
		if door.distance_to(goblin.position) < DOOR_REACH:
			goblin.haste = 2.0
			goblin.walk(_context.ground.route(goblin.position, door), Act.RUN, Act.BOW)
			return
	goblin.leap(goblin.goal, 24.0, Act.CELEBRATE, Act.BOW)


func _retire(goblin: Goblin) -> void:
	if goblin.group != null:
		goblin.group.dismiss(goblin)
	goblin.duty = Goblin.Duty.POOLED
	goblin.hide()
	_context.goblins.erase(goblin)
	_spare.append(goblin)
