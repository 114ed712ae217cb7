class_name GoblinRole
extends RefCounted
## One or more actors in a GoblinStory. Each verb adds a cue, and returns the role for chaining.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
## Grips for [method hold], as pixels ahead of and above the feet.
const OVERHEAD := Vector2(0, 46)
const IN_HAND := Vector2(24, 12)
const ON_FACE := Vector2(2, 16)

var _cues: Array[Array]
var _actors: PackedInt32Array
var _spacing: float


func _init(cues: Array[Array], actors: PackedInt32Array, spacing: float) -> void:
	_cues = cues
	_actors = actors
	_spacing = spacing


## One member of the group, counted from 0.
func one(place: int) -> GoblinRole:
	return GoblinRole.new(_cues, PackedInt32Array([_actors[place]]), _spacing)


## Stops and does [param what].
func act(what: Act) -> GoblinRole:
	return _each(&"_act", what)


## Shows a thought mark in place of the act's own.
func say(mark: GoblinSheet.Mark) -> GoblinRole:
	return _each(&"_say", mark)


func face(x: float) -> GoblinRole:
	return _each(&"_face", x)


## Goes to [param x] in the manner of [param gait]. A group keeps its line, the first at x.
func walk(x: float, y := 0.0, gait := Act.WALK) -> GoblinRole:
	for place: int in _actors.size():
		_cues.append([&"_walk", _actors[place], Vector2(x + place * _spacing, y), gait])
	return self


## Jumps, or is thrown, to [param x], and does [param then] on landing.
func leap(x: float, y := 0.0, height := 30.0, then := Act.STAND) -> GoblinRole:
	for place: int in _actors.size():
		_cues.append(
			[&"_leap", _actors[place], Vector2(x + place * _spacing, y), height, then, 0.0]
		)
	return self


## Jumps on to something at [param x] that is [param height] pixels tall.
func climb(x: float, height: float, then := Act.STAND) -> GoblinRole:
	for actor: int in _actors:
		_cues.append([&"_leap", actor, Vector2(x, height * 0.02), 22.0, then, height])
	return self


## Goes straight up to [param height] pixels above the table, or back down with 0.
func rise(height: float) -> GoblinRole:
	return _each(&"_rise", height)


## Swells or shrinks to [param size] times its own.
func grow(size: float) -> GoblinRole:
	return _each(&"_grow", size)


## Takes hold of [param thing], turned by [param degrees], until it is sent elsewhere.
func hold(thing: GoblinThing, grip := OVERHEAD, degrees := 0.0) -> GoblinRole:
	_cues.append([&"_hold", _actors, thing.number, grip, deg_to_rad(degrees)])
	return self


## Heaves [param thing] overhead and staggers to [param x] with it.
func carry(thing: GoblinThing, x: float, y := 0.0) -> GoblinRole:
	return hold(thing).walk(x, y, Act.CARRY)


## Cheers for a King picked with no regard to who deserves it.
func cheer_wrong_king() -> GoblinRole:
	return _each(&"_cheer", GoblinSheet.Mark.CROWN)


func _each(verb: StringName, argument: Variant) -> GoblinRole:
	for actor: int in _actors:
		_cues.append([verb, actor, argument])
	return self
