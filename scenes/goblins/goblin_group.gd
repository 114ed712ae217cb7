class_name GoblinGroup
extends RefCounted
## A clan of goblins at one pastime: a horseshoe round a centrepiece, or a stretch of the gallery.
##
## Groups pack idle goblins tightly and dress them alike, so that a full table reads as a few
## groups with lanes and stages between them.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
const Prop := GoblinSheet.Prop  # gdlint: ignore=constant-name
## A pastime is its centrepiece, how much that wobbles, the host's act and everyone else's.
const EVERYDAY: Array[Array] = [
	[Prop.CAMPFIRE, 0.07, Act.SIT, Act.SIT],
	[Prop.DRUM, 0.05, Act.CELEBRATE, Act.DANCE],
	[Prop.SOAPBOX, 0.0, Act.ORATE, Act.WATCH],
	[Prop.BARREL, 0.0, Act.GLOAT, Act.DRINK],
	[Prop.PILLOW, 0.0, Act.SLEEP, Act.SLEEP],
	[Prop.COIN, 0.0, Act.MISUNDERSTAND, Act.INSPECT],
	[Prop.CAULDRON, 0.03, Act.HAUL, Act.SIT],
	[Prop.CHEESE, 0.0, Act.ORATE, Act.BOW],
	[Prop.DIE, 0.02, Act.GLOAT, Act.POINT],
]
const BRAWL: Array = [Prop.DUST, 0.14, Act.RAGE, Act.RAGE]
const PIE_SHOW: Array = [Prop.SPLAT, 0.0, Act.RECOVER, Act.LAUGH]
const BALLOON_DANCE: Array = [Prop.BALLOON, 0.08, Act.DANCE, Act.CELEBRATE]
const NOTHING := -1
const SPECTATING: Array[Array] = [
	[NOTHING, 0.0, Act.WATCH, Act.SIT],
	[NOTHING, 0.0, Act.POINT, Act.WATCH],
	[NOTHING, 0.0, Act.SLEEP, Act.SIT]
]
const SOAPBOX_HEIGHT := 22.0

var centre: Vector2
## How many more it can seat.
var room := 0
## Picks the hat and clothes that most of its members wear.
var clan: int

var _context: GoblinContext
var _pastime: Array
var _seats := PackedVector2Array()
var _sitters: Array[Goblin] = []
var _centrepiece: GoblinProp


## The first of [param seats] is the host's. [param number] picks the pastime and the clan.
func _init(
	context: GoblinContext, at: Vector2, seats: PackedVector2Array, number: int, gallery: bool
) -> void:
	_context = context
	centre = at
	clan = number * 5
	_seats = seats
	_pastime = EVERYDAY[number % EVERYDAY.size()]
	if gallery:
		_pastime = SPECTATING[number % SPECTATING.size()]
	elif context.rowdy() and number % 2 == 0:
		_pastime = BRAWL
	elif context.circus() and number % 3 != 2:
		_pastime = PIE_SHOW if number % 3 == 0 else BALLOON_DANCE
	room = _seats.size()
	_sitters.resize(room)


## Whether all its seats are still on open ground.
func stands() -> bool:
	for seat: Vector2 in _seats:
		if not _context.ground.is_open(seat):
			return false
	return true


## The share of its seats that are empty.
func vacancy() -> float:
	return float(room) / _seats.size()


## Whether world [param x] lies between its first seat and its last.
func spans(x: float) -> bool:
	return x >= _seats[0].x and x <= _seats[-1].x


## Gives [param goblin] the best empty seat. There must be [member room].
func admit(goblin: Goblin) -> void:
	_sitters[_sitters.find(null)] = goblin
	goblin.group = self
	room -= 1


func dismiss(goblin: Goblin) -> void:
	_sitters[_sitters.find(goblin)] = null
	goblin.group = null
	if goblin.duty == Goblin.Duty.FREE:
		goblin.lift = 0.0
	room += 1
	if room == _seats.size() and _centrepiece != null:
		_centrepiece.hide()
		_centrepiece = null


func disband() -> void:
	for goblin: Goblin in _sitters:
		if goblin != null:
			dismiss(goblin)


## Sends a member to its seat and its part in the pastime.
func occupy(goblin: Goblin, gait: Act) -> void:
	var seat := _seat_of(goblin)
	var hosts := goblin == _sitters[0]
	var part: Act = _pastime[2 if hosts else 3]
	var gaze := _context.ground.bounds.get_center().x if _pastime[0] == NOTHING else centre.x
	goblin.vocal = goblin.vocal or (hosts and _pastime[0] != NOTHING)
	if goblin.position != seat:
		_context.send(goblin, seat, gait, part, gaze)
		return
	goblin.lift = SOAPBOX_HEIGHT if hosts and _pastime[0] == Prop.SOAPBOX else 0.0
	goblin.perform(part, gaze)
	if _centrepiece == null and _pastime[0] != NOTHING:
		var spot := _seats[0] - Vector2(0, 0.5) if _pastime[0] == Prop.SOAPBOX else centre
		_centrepiece = GoblinProp.lend(_context.centrepieces, _pastime[0], spot)


func animate(stature: float) -> void:
	if _centrepiece != null:
		_centrepiece.size = lerpf(stature, 1.0, 0.4)
		_centrepiece.wobble(_context.now, _pastime[1])


## Round a centrepiece, bigger goblins sit farther apart where the ground allows.
func _seat_of(goblin: Goblin) -> Vector2:
	var seat := _seats[_sitters.find(goblin)]
	if _pastime[0] == NOTHING or goblin == _sitters[0]:
		return seat
	var roomier := centre + (seat - centre) * snappedf(goblin.stature + 0.35, 0.15)
	return roomier if _context.ground.is_open(roomier) else seat
