class_name GoblinKnot
extends RefCounted
## A huddle of goblins at one pastime, in a horseshoe round its centrepiece.
##
## Knots pack idle goblins tightly, which leaves lanes and stages open however full the table is.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
const Prop := GoblinSheet.Prop  # gdlint: ignore=constant-name
## Offsets from the centre, best first. The first is the host's; the front is left open.
const SEATS: Array[Vector2] = [
	Vector2(0, -13),
	Vector2(-27, 2),
	Vector2(27, 2),
	Vector2(-19, -12),
	Vector2(19, -12),
	Vector2(-39, -8),
	Vector2(39, -8),
	Vector2(-10, -24),
	Vector2(10, -24),
	Vector2(-44, 7),
	Vector2(44, 7),
	Vector2(-30, -22),
	Vector2(30, -22),
	Vector2(-30, 15),
	Vector2(30, 15),
	Vector2(-50, -17),
	Vector2(50, -17),
	Vector2(-20, -33),
	Vector2(20, -33),
	Vector2(0, -35),
]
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
const SOAPBOX_HEIGHT := 22.0

var centre: Vector2
## How many more it can seat.
var room := 0

var _commons: GoblinCommons
var _pastime: Array
var _seats := PackedVector2Array()
var _sitters: Array[Goblin] = []
var _centrepiece: GoblinProp


func _init(commons: GoblinCommons, at: Vector2, number: int) -> void:
	_commons = commons
	centre = at
	_pastime = EVERYDAY[number % EVERYDAY.size()]
	if commons.rowdy() and number % 2 == 0:
		_pastime = BRAWL
	elif commons.circus() and number % 3 != 2:
		_pastime = PIE_SHOW if number % 3 == 0 else BALLOON_DANCE
	for offset: Vector2 in SEATS:
		if commons.ground.is_open(at + offset):
			_seats.append(at + offset)
	room = _seats.size()
	_sitters.resize(room)


## Whether all its seats are still on open ground.
func stands() -> bool:
	for seat: Vector2 in _seats:
		if not _commons.ground.is_open(seat):
			return false
	return _commons.ground.is_open(centre)


## Gives [param goblin] the best empty seat. There must be [member room].
func admit(goblin: Goblin) -> void:
	_sitters[_sitters.find(null)] = goblin
	goblin.knot = self
	room -= 1


func dismiss(goblin: Goblin) -> void:
	_sitters[_sitters.find(goblin)] = null
	goblin.knot = null
	room += 1
	if room == _seats.size() and _centrepiece != null:
		_centrepiece.hide()
		_centrepiece = null


func disband() -> void:
	for goblin: Goblin in _sitters:
		if goblin != null:
			dismiss(goblin)


func seat_of(goblin: Goblin) -> Vector2:
	return _seats[_sitters.find(goblin)]


## Sends a member to its seat and its part in the pastime.
func occupy(goblin: Goblin, gait: Act) -> void:
	var seat := seat_of(goblin)
	var hosts := goblin == _sitters[0]
	var part: Act = _pastime[2 if hosts else 3]
	goblin.vocal = goblin.vocal or hosts
	if goblin.position != seat:
		goblin.walk(_commons.ground.route(goblin.position, seat), gait, part, centre.x)
		return
	goblin.lift = SOAPBOX_HEIGHT if hosts and _pastime[0] == Prop.SOAPBOX else 0.0
	goblin.perform(part, centre.x)
	if _centrepiece == null:
		var spot := centre + (SEATS[0] * 0.5 if _pastime[0] == Prop.SOAPBOX else Vector2(0, 5))
		_centrepiece = _commons.lend_prop(_pastime[0], spot)


func animate() -> void:
	if _centrepiece != null:
		_centrepiece.wobble(_commons.now, _pastime[1])
