class_name GoblinContext
extends RefCounted
## What every part of the crowd shares: time, random numbers, ground, props and the public facts.

## From this much comedy the crowd is rowdy: helmets, brawls, stampedes, everyone in a hurry.
const ROWDY_FROM := 2.0
## From this much it is a circus instead: clowns, pies and pratfalls.
const CIRCUS_FROM := 3.5
## The least time between two of the same sound, in seconds.
const SOUND_GAP := 1.2
## Pixels from an arena prop's origin that feet stay off, as a box.
const LANDMARK_FOOTPRINT := Rect2(-12, -24, 24, 4)

## Seconds of crowd time.
var now := 0.0
var dice := RandomNumberGenerator.new()
var ground := GoblinGround.new()
## The goblins on the table, oldest first.
var goblins: Array[Goblin] = []
## Stories and groups have a pool of props each, so that many groups cannot leave a story short.
var story_props: Array[GoblinProp] = []
var centrepieces: Array[GoblinProp] = []
## Where each of the arena's own props stands, by its node name.
var landmarks: Dictionary[StringName, Vector2] = {}
var kings := PackedVector2Array()
var comedy := 1.0
var calm := false

var _sounded_at: Dictionary[StringName, float] = {}


## Takes over an arena's ground and [param arena_props].
func move_in(outline: PackedVector2Array, arena_props: Array[Node2D]) -> void:
	var footprints: Array[Rect2] = []
	landmarks.clear()
	for prop: Node2D in arena_props:
		landmarks[prop.name] = prop.global_position
		footprints.append(Transform2D(0.0, prop.global_position) * LANDMARK_FOOTPRINT)
	ground.survey(outline, footprints)


func rowdy() -> bool:
	return comedy >= ROWDY_FROM and comedy < CIRCUS_FROM


func circus() -> bool:
	return comedy >= CIRCUS_FROM


func chance(probability: float) -> bool:
	return dice.randf() < probability


func pick(options: Array) -> Variant:
	return options[dice.randi() % options.size()]


## A point up to [param reach] pixels to either side of [param centre], and half that in depth.
func around(centre: Vector2, reach: float) -> Vector2:
	return centre + Vector2(dice.randf_range(-1, 1), dice.randf_range(-0.5, 0.5)) * reach


## Sends a goblin to the open point nearest [param to], as [method Goblin.walk] does.
## Cards and controls can cut the ground into islands: with no way round, it jumps.
func send(goblin: Goblin, to: Vector2, gait: Goblin.Act, then: Goblin.Act, gaze := NAN) -> void:
	var end := ground.nearest(to)
	var route := ground.route(goblin.position, end)
	if route.is_empty() and ground.is_open(end):
		goblin.leap(end, 20.0 + goblin.position.distance_to(end) * 0.22, Goblin.Act.CELEBRATE, then)
		goblin.gaze_at(gaze)
	else:
		goblin.walk(route, gait, then, gaze)


## Where [param seat] sits; the middle of the table's far edge if there is no such seat.
func king(seat: int) -> Vector2:
	return kings[seat] if seat >= 0 and seat < kings.size() else Vector2(640, 290)


func any_king() -> Vector2:
	return king(dice.randi() % maxi(kings.size(), 1))


## Plays an effect at a varied pitch, unless it has only just been played.
func sound(effect: StringName, gap := SOUND_GAP) -> void:
	var pitch := dice.randf_range(0.92, 1.2)
	if now - _sounded_at.get(effect, -INF) >= gap:
		_sounded_at[effect] = now
		Sound.play(effect, pitch)
