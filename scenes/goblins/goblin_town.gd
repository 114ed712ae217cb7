class_name GoblinTown
extends RefCounted
## The wishes of goblins who are in no story: pastimes, errands, and reactions to the match.

enum News { CALL, HIT, VICTORY, DRAW, FIRE, STAMPEDE }

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
## Goblins shrink from full size to THRONG_STATURE as the table fills, so that all of them fit.
const ROOMY_COUNT := 30.0
const THRONG_COUNT := 170.0
const THRONG_STATURE := 0.7
## About this many show thought marks at once, however many there are.
const VOICES := 8.0
const GOBLINS_A_KNOT := 7.0
## News ripples outwards at this many pixels a second.
const NEWS_SPEED := 1500.0
const KNOT_REACH := 90.0
const NEAR_NEWS := 260.0
const STAMPEDE_GAP := 7.0
## The share of errands that go to look at one of the arena's props.
const SIGHTSEEING := 0.2
const PASSING_FANCIES: Array[Act] = [
	Act.WATCH, Act.WATCH, Act.INSPECT, Act.MISUNDERSTAND, Act.STAND, Act.SIT
]

var plan: GoblinPlan
## Counts the news; a goblin whose `news_heard` differs has some to react to.
var news_number := 0
var stature := 1.0

var _commons: GoblinCommons
var _news := News.CALL
var _news_from := Vector2.ZERO
var _news_broke := 0.0
var _news_ends := 0.0


func _init(commons: GoblinCommons) -> void:
	_commons = commons
	plan = GoblinPlan.new(commons)


## The town's own upkeep, a few times a second.
func tend() -> void:
	plan.tend()
	var fullness := inverse_lerp(ROOMY_COUNT, THRONG_COUNT, _commons.goblins.size())
	stature = lerpf(1.0, THRONG_STATURE, clampf(fullness, 0.0, 1.0))
	for knot: GoblinKnot in plan.knots:
		knot.animate(stature)
	if _commons.rowdy() and _commons.now > _news_ends + STAMPEDE_GAP and not plan.knots.is_empty():
		announce(News.STAMPEDE, _commons.pick(plan.knots).centre, 1.6)


## Tells everyone that [param what] happened at [param from], and matters for [param seconds].
func announce(what: News, from: Vector2, seconds: float) -> void:
	news_number += 1
	_news = what
	_news_from = from
	_news_broke = _commons.now
	_news_ends = _commons.now + seconds


## Ends the current news, and with it every reaction to it.
func hush() -> void:
	if _commons.now < _news_ends:
		_news_ends = _commons.now
		for goblin: Goblin in _commons.goblins:
			goblin.bored_at = minf(goblin.bored_at, _commons.now)


## Takes a goblin back from a story or a fall, to carry on after [param pause] seconds.
func adopt(goblin: Goblin, pause: float) -> void:
	goblin.duty = Goblin.Duty.FREE
	goblin.haste = 1.6 if _commons.rowdy() else 1.0
	goblin.bored_at = _commons.now + pause


## Lets a free goblin hear the news if it has got that far.
func inform(goblin: Goblin) -> void:
	var distance := goblin.position.distance_to(_news_from)
	if _commons.now < _news_broke + distance / NEWS_SPEED or goblin.airborne():
		return
	goblin.news_heard = news_number
	if _commons.now >= _news_ends or (_news == News.STAMPEDE and distance > NEAR_NEWS):
		return
	if _hurrying_home(goblin):
		return
	goblin.bored_at = _news_ends + _commons.dice.randf() * 0.8
	goblin.vocal = _commons.chance(VOICES * 1.5 / _commons.goblins.size())
	var muddled := _commons.chance(0.05 * _commons.comedy)
	match _news:
		News.CALL:
			var part := Act.GASP if _commons.chance(0.6) else Act.WATCH
			goblin.perform(Act.MISUNDERSTAND if muddled else part, _news_from.x)
		News.HIT when distance < NEAR_NEWS or muddled:
			_scare(goblin, 45.0)
		News.HIT:
			goblin.perform(Act.CELEBRATE if _commons.chance(0.6) else Act.LAUGH, _news_from.x)
		News.VICTORY:
			var part := Act.CELEBRATE if _commons.chance(0.7) else Act.DANCE
			goblin.perform(Act.SULK if muddled else part, _news_from.x)
		News.DRAW:
			goblin.perform(Act.MISUNDERSTAND, _commons.around(goblin.position, 9.0).x)
		News.FIRE, News.STAMPEDE:
			_scare(goblin, 110.0)


## Gives a bored goblin who stands still its next thing to do.
func decide(goblin: Goblin) -> void:
	goblin.vocal = _commons.chance(VOICES / _commons.goblins.size())
	goblin.bored_at = _commons.now + _commons.dice.randf_range(1.2, 2.2)
	if goblin.act in [Act.PANIC, Act.FAINT]:
		goblin.perform(Act.RECOVER)
	elif _commons.circus() and _commons.chance(0.05):
		goblin.leap(goblin.position, 34.0, Act.DROP, Act.FAINT)
	elif goblin.knot != null and (goblin.act == Act.RECOVER or _commons.chance(0.98)):
		_take_seat(goblin)
	elif _commons.chance(0.9) and _join_knot(goblin):
		_take_seat(goblin)
	else:
		_run_errand(goblin)


## After a change of the open ground, moves everyone who now stands or walks where they may not.
func make_way() -> void:
	var ground := _commons.ground
	plan.stale = true
	for goblin: Goblin in _commons.goblins:
		if goblin.airborne():
			goblin.goal = ground.nearest(goblin.goal)
		elif not ground.is_open(goblin.position):
			if goblin.duty == Goblin.Duty.CAST:
				adopt(goblin, 1.0)
			goblin.leap(ground.nearest(goblin.position), 16.0, Act.GASP, Act.WATCH)
		elif goblin.moving:
			goblin.divert(ground.route(goblin.position, goblin.goal))


## A knot with a seat to spare, near [param point] and empty by preference, or null.
## More knots open as the town grows.
func knot_with_room(point: Vector2) -> GoblinKnot:
	var best: GoblinKnot = null
	var least := INF
	var open := floori(_commons.goblins.size() / GOBLINS_A_KNOT)
	for knot: GoblinKnot in plan.knots.slice(0, open):
		var cost := point.distance_to(knot.centre) - knot.vacancy() * 900.0
		if knot.room > 0 and cost < least:
			best = knot
			least = cost
	return best


## An open point near [param centre], off the stages if a few tries find one.
func loitering_spot(centre: Vector2, reach: float) -> Vector2:
	var spot := centre
	for attempt: int in 5:
		spot = _commons.around(centre, reach).clamp(GoblinPlan.VIEW.position, GoblinPlan.VIEW.end)
		if _commons.ground.is_open(spot) and plan.offstage(spot):
			break
	return _commons.ground.nearest(spot)


## In a crowded town, those far from their knot ignore a call or a hit. Otherwise a run of calls
## would hold every newcomer beside the card.
func _hurrying_home(goblin: Goblin) -> bool:
	if goblin.knot == null or _commons.goblins.size() < ROOMY_COUNT:
		return false
	return (
		_news in [News.CALL, News.HIT]
		and goblin.position.distance_to(goblin.knot.centre) > KNOT_REACH
	)


func _gait() -> Act:
	return Act.RUN if _commons.rowdy() or _commons.chance(1.0 - stature) else Act.WALK


func _scare(goblin: Goblin, reach: float) -> void:
	var refuge := _commons.around(goblin.position, reach)
	if _commons.ground.is_open_between(goblin.position, refuge):
		goblin.walk(PackedVector2Array([refuge, goblin.position]), Act.PANIC, Act.PANIC)
	else:
		goblin.perform(Act.PANIC)


func _take_seat(goblin: Goblin) -> void:
	goblin.knot.occupy(goblin, _gait())
	if not goblin.moving:
		goblin.bored_at += _commons.dice.randf_range(3.0, 7.0)


func _join_knot(goblin: Goblin) -> bool:
	var knot := knot_with_room(goblin.position)
	if knot == null:
		return false
	if goblin.knot != null:
		goblin.knot.dismiss(goblin)
	knot.admit(goblin)
	return true


func _run_errand(goblin: Goblin) -> void:
	if goblin.knot != null:
		goblin.knot.dismiss(goblin)
	if _commons.landmarks and _commons.chance(SIGHTSEEING):
		var sight: Vector2 = _commons.pick(_commons.landmarks.values())
		_go(goblin, _commons.around(sight, 30.0), Act.INSPECT, sight.x)
	else:
		var spot := loitering_spot(goblin.position, 190.0)
		_go(goblin, spot, _commons.pick(PASSING_FANCIES), _commons.any_king().x)


func _go(goblin: Goblin, spot: Vector2, then: Act, gaze: float) -> void:
	_commons.send(goblin, spot, _gait(), then, gaze)
	goblin.bored_at += 2.0 + goblin.position.distance_to(spot) / 50.0
