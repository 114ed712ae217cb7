class_name GoblinPerformance
extends RefCounted
## One performance of a GoblinStory: its actors, its props, and how far through the cues it is.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
## A beat stops waiting for stragglers after this many seconds.
const PATIENCE := 6.0
## Actors stay larger than the rest of the crowd, so that their story reads.
const STATURE := 0.97
## Gaits that an actor keeps up after arriving.
const LASTING_GAITS: Array[Act] = [
	Act.CARRY, Act.PANIC, Act.HAUL, Act.RAGE, Act.SULK, Act.FOLLOW, Act.INSPECT, Act.DANCE
]

var story: GoblinStory
var centre: Vector2
var actors: Array[Goblin]

var _context: GoblinContext
var _props: Array[GoblinProp] = []
var _mirror := Vector2.ONE
var _next_cue := 0
var _resume_at := 0.0


func _init(context: GoblinContext, told: GoblinStory, at: Vector2, cast: Array[Goblin]) -> void:
	_context = context
	story = told
	centre = at
	actors = cast
	_mirror.x = -1.0 if story.landmark.is_empty() and context.chance(0.5) else 1.0
	_resume_at = context.now
	for index: int in actors.size():
		var actor := actors[index]
		actor.duty = Goblin.Duty.CAST
		actor.stature = STATURE
		actor.vocal = true
		context.send(actor, _spot(story.entrances[index]), Act.RUN, Act.STAND, centre.x)


## Whether every actor is still in the story. One that has left or been poked ends the play.
func intact() -> bool:
	for actor: Goblin in actors:
		if actor.duty != Goblin.Duty.CAST:
			return false
	return true


func move_props(delta: float) -> void:
	for prop: GoblinProp in _props:
		prop.advance(delta)


## Performs the cues that are due. Returns false once the story has been told.
func proceed() -> bool:
	while _context.now >= _resume_at and (_settled() or _context.now > _resume_at + PATIENCE):
		if _next_cue == story.cues.size():
			return false
		while _next_cue < story.cues.size():
			var cue := story.cues[_next_cue]
			_next_cue += 1
			callv(cue[0], cue.slice(1))
			if cue[0] == &"_beat":
				break
	return true


## Gives the props back.
func strike() -> void:
	for prop: GoblinProp in _props:
		prop.hide()
	_props.clear()


func _settled() -> bool:
	for actor: Goblin in actors:
		if actor.moving:
			return false
	for prop: GoblinProp in _props:
		if prop.moving():
			return false
	return true


func _spot(offset: Vector2) -> Vector2:
	return _context.ground.nearest(centre + offset * _mirror)


func _beat(seconds: float) -> void:
	_resume_at = _context.now + seconds


func _sound(effect: StringName) -> void:
	# Stories are background, and there may be five at once: each effect is heard only now and then.
	_context.sound(effect, 9.0)


func _act(actor: int, what: Act) -> void:
	actors[actor].perform(what)


func _say(actor: int, mark: GoblinSheet.Mark) -> void:
	actors[actor].say(mark)


func _face(actor: int, x: float) -> void:
	actors[actor].gaze_at(centre.x + x * _mirror.x)


func _walk(actor: int, to: Vector2, gait: Act) -> void:
	_context.send(actors[actor], _spot(to), gait, gait if gait in LASTING_GAITS else Act.STAND)


func _leap(actor: int, to: Vector2, height: float, then: Act, perch: float) -> void:
	var thrown := then in [Act.FAINT, Act.RECOVER]
	actors[actor].leap(_spot(to), height, Act.DROP if thrown else Act.CELEBRATE, then, perch)


func _rise(actor: int, height: float) -> void:
	var goblin := actors[actor]
	goblin.leap(goblin.position, 0.0, goblin.act, goblin.act, height)


func _grow(actor: int, size: float) -> void:
	actors[actor].stature = STATURE * size


func _cheer(actor: int, mark: GoblinSheet.Mark) -> void:
	actors[actor].perform(Act.CELEBRATE, _context.any_king().x)
	actors[actor].say(mark)


func _bring_on(number: int, what: Variant, at: Vector2) -> void:
	_props.insert(number, GoblinProp.lend(_context.story_props, what, _spot(at)))
	_props[number].face(_mirror.x)


func _hold(holders: PackedInt32Array, number: int, grip: Vector2, angle: float) -> void:
	var hands: Array[Goblin] = []
	for actor: int in holders:
		hands.append(actors[actor])
	_props[number].give_to(hands, grip, angle * _mirror.x)


func _send(
	number: int, to: Vector2, seconds: float, arc: float, angle: float, height: float
) -> void:
	var prop := _props[number]
	var end := _spot(to)
	if arc == 0.0 and absf(end.x - prop.position.x) > 1.0:
		prop.face(end.x - prop.position.x)
	prop.send(end, seconds, arc, angle * _mirror.x, height)


func _become(number: int, what: Variant) -> void:
	_props[number].become(what)


func _swell(number: int, size: float) -> void:
	_props[number].size = size
