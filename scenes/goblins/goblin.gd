class_name Goblin
extends Node2D
## One pooled goblin: a puppet that poses, walks and leaps. It has no `_process`:
## the Crowd moves it, and GoblinBehaviour or a story decides what it does.

## Whether it is unused, idle on the table, acting in a story, or on its way out.
enum Duty { POOLED, FREE, CAST, LEAVING }

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
const Mark := GoblinSheet.Mark  # gdlint: ignore=constant-name
## Feet to hat at scale 1, in pixels.
const HEIGHT := 54.0
const NECK := -19.0
## Pixels from the feet, or the chin, down to the bottom of the cell.
const SOLE := 3.0
const FAR_Y := 300.0
const NEAR_Y := 620.0
const FAR_SIZE := 0.74
const NEAR_SIZE := 1.0

var duty := Duty.POOLED
var act := Act.STAND
## Travelling or hopping, and so in need of frequent updates.
var brisk := false
## Walking or in the air.
var moving := false
## Crowd time at which a free goblin wants something new to do.
var bored_at := 0.0
## Serial number of the last public event it reacted to.
var news_heard := 0
## The group it sits in, if any.
var group: GoblinGroup
## Whether it shows its acts' thought marks. In a large crowd only a few do.
var vocal := true
## Multiplies its speed.
var haste := 1.0
## Pixels above the table, as on a box or on a friend.
var lift := 0.0
## The size it eases towards, as a multiple of its own.
var stature := 1.0
## Reduced Motion: no bobbing, leaning or arcs.
var calm := false
## Where it is heading, or standing.
var goal := Vector2.ZERO

var _look := GoblinActs.look(Act.STAND)
var _head_row := 0
var _body_row := 0
var _build := 1.0
var _size := 1.0
var _facing := Vector2.ONE
var _seen_at := 0.0
var _phase := 0.0
var _on_first := true
var _first_cell := Rect2()
var _second_cell := Rect2()
var _route := PackedVector2Array()
var _leg := 0
var _next_act := Act.STAND
var _next_gaze := NAN
var _takeoff := Vector2.ZERO
var _takeoff_lift := 0.0
var _arc := 0.0
var _flight := 1.0
var _flight_rate := 1.0

@onready var _shadow: Sprite2D = $Shadow
@onready var _body: Sprite2D = $Body
@onready var _head: Sprite2D = $Body/Head
@onready var _mark: Sprite2D = $Mark


## Puts on the head in row [param head_row] of the sheet, and the [param outfit]th body to match.
func dress(head_row: int, outfit: int) -> void:
	_head_row = head_row
	_body_row = (head_row % GoblinSheet.SKINS + outfit * GoblinSheet.SKINS) % GoblinSheet.OUTFITS


## Comes on to the table at [param at], with a new build.
func enter(at: Vector2, dice: RandomNumberGenerator, now: float) -> void:
	_build = dice.randf_range(0.88, 1.1)
	_phase = dice.randf() * TAU
	_seen_at = now
	_size = 0.6
	duty = Duty.FREE
	position = at
	lift = 0.0
	stature = 1.0
	_flight = 1.0
	perform(Act.STAND)
	resize(0.0)
	show()


## Stops and does [param what]. In mid-air, it does so on landing.
func perform(what: Act, gaze := NAN) -> void:
	_next_act = what
	_next_gaze = gaze
	if _flight >= 1.0:
		_stop()


## Follows [param route] as [param gait], then does [param then], facing [param gaze].
func walk(route: PackedVector2Array, gait: Act, then: Act, gaze := NAN) -> void:
	if route.is_empty() or _flight < 1.0:
		perform(then, gaze)
		return
	_route = route
	_leg = 0
	_next_act = then
	_next_gaze = gaze
	goal = route[-1]
	moving = true
	lift = 0.0
	face(route[0].x)
	_show_act(gait)


## Flies to [param to] over an arc [param height] pixels high, landing [param perch] pixels up.
func leap(to: Vector2, height: float, pose: Act, then: Act, perch := 0.0) -> void:
	_takeoff = position
	_takeoff_lift = lift
	lift = perch
	goal = to
	_arc = height
	_flight = 0.0
	_flight_rate = 1.0 / (0.25 + height * 0.004)
	_next_act = then
	_next_gaze = NAN
	moving = true
	_show_act(pose)
	if calm:
		arrive()


## Ends any journey at once, at its goal.
func arrive() -> void:
	position = goal
	_flight = 1.0
	_stop()


## Sends a journey under way along [param route] instead.
func divert(route: PackedVector2Array) -> void:
	if route.is_empty():
		perform(_next_act, _next_gaze)
		return
	_route = route
	_leg = 0
	goal = route[-1]


## Turns towards world x [param x], now or once it has arrived.
func gaze_at(x: float) -> void:
	_next_gaze = x
	if not moving:
		face(x)


func face(x: float) -> void:
	if absf(x - position.x) > 1.0:
		_facing.x = signf(x - position.x)


func facing() -> float:
	return _facing.x


func airborne() -> bool:
	return _flight < 1.0


## Where its feet are drawn, relative to its place on the table.
func feet() -> Vector2:
	return _body.position * scale


## Shows a thought mark until its next act.
func say(mark: Mark) -> void:
	_mark.visible = mark != Mark.NONE
	if mark != Mark.NONE:
		_mark.region_rect = GoblinSheet.mark(mark)
		_place_mark()


## Eases towards its stature by [param weight], smaller the farther up the table it stands.
func resize(weight: float) -> void:
	_size = lerpf(_size, stature, weight)
	var depth := clampf(inverse_lerp(FAR_Y, NEAR_Y, position.y), 0.0, 1.0)
	scale = Vector2.ONE * (_size * _build * lerpf(FAR_SIZE, NEAR_SIZE, depth))


## Moves on to crowd time [param now]. This is the crowd's hot path.
func advance(now: float) -> void:
	var delta := now - _seen_at
	_seen_at = now
	var height := lift
	if moving:
		if _flight < 1.0:
			height = _fly(delta)
		else:
			position = position.move_toward(_route[_leg], _look.speed * haste * delta)
			if position == _route[_leg]:
				_turn_corner()
	if calm:
		var place := Vector2(_look.shift * _facing.x, -height)
		_body.transform = Transform2D(_look.posture * _facing.x, _facing, 0.0, place)
		return
	_phase += _look.tempo * delta
	var swing := sin(_phase)
	_body.transform = Transform2D(
		(_look.posture + _look.lean + swing * _look.sway) * _facing.x,
		_facing,
		0.0,
		Vector2(_look.shift * _facing.x, -height - absf(swing) * _look.hop)
	)
	if (swing > 0.0) != _on_first:
		_on_first = not _on_first
		_body.region_rect = _first_cell if _on_first else _second_cell


func _fly(delta: float) -> float:
	_flight += delta * _flight_rate
	if _flight >= 1.0:
		arrive()
		return lift
	position = _takeoff.lerp(goal, _flight)
	var height := lerpf(_takeoff_lift, lift, _flight) + _arc * 4.0 * _flight * (1.0 - _flight)
	_mark.position.y = -HEIGHT - 16.0 - height
	return height


func _turn_corner() -> void:
	_leg += 1
	if _leg < _route.size():
		face(_route[_leg].x)
	else:
		_stop()


func _stop() -> void:
	moving = false
	goal = position
	if not is_nan(_next_gaze):
		face(_next_gaze)
	_show_act(_next_act)


func _show_act(what: Act) -> void:
	act = what
	_look = GoblinActs.look(what)
	brisk = moving or _look.tempo > TAU
	_on_first = true
	_first_cell = GoblinSheet.body(_body_row, _look.first, _look.second)
	_second_cell = GoblinSheet.body(_body_row, _look.second, _look.first)
	_body.region_rect = _first_cell
	_body.offset.y = SOLE - _first_cell.size.y / 2.0
	_shadow.visible = _look.needs_shadow or airborne()
	_head.region_rect = GoblinSheet.head(_head_row, _look.face)
	_head.offset.y = SOLE - _head.region_rect.size.y / 2.0
	_head.position.y = NECK + _look.slump
	say(_look.mark if vocal else Mark.NONE)


func _place_mark() -> void:
	var tilt := (_look.posture + _look.lean) * _facing.x
	var above := HEIGHT + 14.0 + _look.hop - _look.slump
	_mark.position = Vector2(
		sin(tilt) * 36.0 + _look.shift * _facing.x, -lift - maxf(cos(tilt) * above, 34.0)
	)
