class_name GoblinBehaviour
extends RefCounted
## Decides what goblins who are in no story do: pastimes, errands, and reactions to the match.

enum News { CALL, HIT, VICTORY, DRAW, FIRE, STAMPEDE }

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
## Goblins shrink from full size to CROWDED_STATURE as the table fills, so that all of them fit.
const ROOMY_COUNT := 30.0
const CROWDED_COUNT := 170.0
const CROWDED_STATURE := 0.7
## About this many show thought marks at once, however many there are.
const VOICES := 8.0
const GOBLINS_A_GROUP := 7.0
## News ripples outwards at this many pixels a second.
const NEWS_SPEED := 1500.0
const GROUP_REACH := 90.0
const NEAR_NEWS := 260.0
const STAMPEDE_GAP := 7.0
## The share of errands that go to look at one of the arena's props.
const SIGHTSEEING := 0.2
const IDLE_ACTS: Array[Act] = [
	Act.WATCH, Act.WATCH, Act.INSPECT, Act.MISUNDERSTAND, Act.STAND, Act.SIT
]

var layout: GoblinLayout
## Counts the news; a goblin whose `news_heard` differs has some to react to.
var news_number := 0
var stature := 1.0

var _context: GoblinContext
var _news := News.CALL
var _news_from := Vector2.ZERO
var _news_broke := 0.0
var _news_ends := 0.0


func _init(context: GoblinContext) -> void:
	_context = context
	layout = GoblinLayout.new(context)


## Updates the layout, the goblins' size and the groups. Called a few times a second.
func tend() -> void:
	layout.tend()
	var fullness := inverse_lerp(ROOMY_COUNT, CROWDED_COUNT, _context.goblins.size())
	stature = lerpf(1.0, CROWDED_STATURE, clampf(fullness, 0.0, 1.0))
	for group: GoblinGroup in layout.groups:
		group.animate(stature)
	if (
		_context.rowdy()
		and _context.now > _news_ends + STAMPEDE_GAP
		and not layout.groups.is_empty()
	):
		announce(News.STAMPEDE, _context.pick(layout.groups).centre, 1.6)


## Tells everyone that [param what] happened at [param from], and matters for [param seconds].
func announce(what: News, from: Vector2, seconds: float) -> void:
	news_number += 1
	_news = what
	_news_from = from
	_news_broke = _context.now
	_news_ends = _context.now + seconds


## Ends the current news, and with it every reaction to it.
func hush() -> void:
	if _context.now < _news_ends:
		_news_ends = _context.now
		for goblin: Goblin in _context.goblins:
			goblin.bored_at = minf(goblin.bored_at, _context.now)


## Takes a goblin back from a story or a fall, to carry on after [param pause] seconds.
func adopt(goblin: Goblin, pause: float) -> void:
	goblin.duty = Goblin.Duty.FREE
	goblin.haste = 1.6 if _context.rowdy() else 1.0
	goblin.bored_at = _context.now + pause


## Lets a free goblin hear the news if it has got that far.
func inform(goblin: Goblin) -> void:
	var distance := goblin.position.distance_to(_news_from)
	if _context.now < _news_broke + distance / NEWS_SPEED or goblin.airborne():
		return
	goblin.news_heard = news_number
	if _context.now >= _news_ends or (_news == News.STAMPEDE and distance > NEAR_NEWS):
		return
	if _heading_for_group(goblin):
		return
	goblin.bored_at = _news_ends + _context.dice.randf() * 0.8
	goblin.vocal = _context.chance(VOICES * 1.5 / _context.goblins.size())
	var muddled := _context.chance(0.05 * _context.comedy)
	match _news:
		News.CALL:
			var part := Act.GASP if _context.chance(0.6) else Act.WATCH
			goblin.perform(Act.MISUNDERSTAND if muddled else part, _news_from.x)
		News.HIT when distance < NEAR_NEWS or muddled:
			_scare(goblin, 45.0)
		News.HIT:
			goblin.perform(Act.CELEBRATE if _context.chance(0.6) else Act.LAUGH, _news_from.x)
		News.VICTORY:
			var part := Act.CELEBRATE if _context.chance(0.7) else Act.DANCE
			goblin.perform(Act.SULK if muddled else part, _news_from.x)
		News.DRAW:
			goblin.perform(Act.MISUNDERSTAND, _context.around(goblin.position, 9.0).x)
		News.FIRE, News.STAMPEDE:
			_scare(goblin, 110.0)


## Gives a bored goblin who stands still its next thing to do.
func decide(goblin: Goblin) -> void:
	goblin.vocal = _context.chance(VOICES / _context.goblins.size())
	goblin.bored_at = _context.now + _context.dice.randf_range(1.2, 2.2)
	if goblin.act in [Act.PANIC, Act.FAINT]:
		goblin.perform(Act.RECOVER)
	elif _context.circus() and _context.chance(0.05):
		goblin.leap(goblin.position, 34.0, Act.DROP, Act.FAINT)
	elif goblin.group != null and (goblin.act == Act.RECOVER or _context.chance(0.98)):
		_take_seat(goblin)
	elif _context.chance(0.9) and _join_group(goblin):
		_take_seat(goblin)
	else:
		_run_errand(goblin)


## After a change of the open ground, moves everyone who now stands or walks where they may not.
func make_way() -> void:
	var ground := _context.ground
	layout.stale = true
	for goblin: Goblin in _context.goblins:
		if goblin.airborne():
			goblin.goal = ground.nearest(goblin.goal)
		elif not ground.is_open(goblin.position):
			if goblin.duty == Goblin.Duty.CAST:
				adopt(goblin, 1.0)
			goblin.leap(ground.nearest(goblin.position), 16.0, Act.GASP, Act.WATCH)
		elif goblin.moving:
			goblin.divert(ground.route(goblin.position, goblin.goal))


## A group with a seat to spare, near [param point] and empty by preference, or null.
## More groups open as the crowd grows.
func group_with_room(point: Vector2) -> GoblinGroup:
	var best: GoblinGroup = null
	var least := INF
	var open := floori(_context.goblins.size() / GOBLINS_A_GROUP)
	for group: GoblinGroup in layout.groups.slice(0, open):
		var cost := point.distance_to(group.centre) - group.vacancy() * 900.0
		if group.room > 0 and cost < least:
			best = group
			least = cost
	return best


## An open point near [param centre], off the stages if a few tries find one.
func loitering_spot(centre: Vector2, reach: float) -> Vector2:
	var spot := centre
	for attempt: int in 5:
		spot = _context.around(centre, reach).clamp(
			GoblinLayout.VIEW.position, GoblinLayout.VIEW.end
		)
		if _context.ground.is_open(spot) and layout.offstage(spot):
			break
	return _context.ground.nearest(spot)


## In a large crowd, those far from their group ignore a call or a hit. Otherwise a run of calls
## would hold every newcomer beside the card.
func _heading_for_group(goblin: Goblin) -> bool:
	if goblin.group == null or _context.goblins.size() < ROOMY_COUNT:
		return false
	return (
		_news in [News.CALL, News.HIT]
		and goblin.position.distance_to(goblin.group.centre) > GROUP_REACH
	)


func _gait() -> Act:
	return Act.RUN if _context.rowdy() or _context.chance(1.0 - stature) else Act.WALK


func _scare(goblin: Goblin, reach: float) -> void:
	var refuge := _context.around(goblin.position, reach)
	if _context.ground.is_open_between(goblin.position, refuge):
		goblin.walk(PackedVector2Array([refuge, goblin.position]), Act.PANIC, Act.PANIC)
	else:
		goblin.perform(Act.PANIC)


func _take_seat(goblin: Goblin) -> void:
	goblin.group.occupy(goblin, _gait())
	if not goblin.moving:
		goblin.bored_at += _context.dice.randf_range(3.0, 7.0)


func _join_group(goblin: Goblin) -> bool:
	var group := group_with_room(goblin.position)
	if group == null:
		return false
	if goblin.group != null:
		goblin.group.dismiss(goblin)
	group.admit(goblin)
	return true


func _run_errand(goblin: Goblin) -> void:
	if goblin.group != null:
		goblin.group.dismiss(goblin)
	if _context.landmarks and _context.chance(SIGHTSEEING):
		var sight: Vector2 = _context.pick(_context.landmarks.values())
		_go(goblin, _context.around(sight, 30.0), Act.INSPECT, sight.x)
	else:
		var spot := loitering_spot(goblin.position, 190.0)
		_go(goblin, spot, _context.pick(IDLE_ACTS), _context.any_king().x)


func _go(goblin: Goblin, spot: Vector2, then: Act, gaze: float) -> void:
	_context.send(goblin, spot, _gait(), then, gaze)
	goblin.bored_at += 2.0 + goblin.position.distance_to(spot) / 50.0
