class_name GoblinStoryRunner
extends RefCounted
## Chooses stories, casts idle goblins in them and runs the performances.

## Emitted when a play has reached its last cue with its cast whole.
signal told(story: Script)

const FOLDER := "res://scenes/goblins/stories/"
## Seconds between openings at a comedy of 1.
const INTERVAL := 4.0
## Props that plays may have out together.
const PROP_ALLOWANCE := 24
## How far from its landmark a story is staged, and the least distance between two plays.
const LANDMARK_OFFSET := Vector2(0, 26)
const ELBOW_ROOM := 130.0

var plays: Array[GoblinPerformance] = []
## Crowd time before which no play opens.
var closed_until := 0.0

var _context: GoblinContext
var _behaviour: GoblinBehaviour
var _repertoire: Array[GoblinStory] = []
var _untold: Array[GoblinStory] = []


func _init(context: GoblinContext, behaviour: GoblinBehaviour) -> void:
	_context = context
	_behaviour = behaviour


## Every story in FOLDER, so that adding one touches nothing else.
static func common_stories() -> Array[Script]:
	var scripts: Array[Script] = []
	var files := ResourceLoader.list_directory(FOLDER)
	files.sort()
	for file: String in files:
		if file.get_extension() == "gd":
			scripts.append(Kept.resource(FOLDER + file))
	return scripts


## Sets the stories to choose from. A script that is no story is reported and left out.
func stock(scripts: Array[Script]) -> void:
	close_all()
	_repertoire.clear()
	for script: Script in scripts:
		if GoblinStory.is_story(script):
			_repertoire.append((script as GDScript).new())
		else:
			push_error("%s is not a goblin story: it must extend GoblinStory." % script)


## Moves the plays on and opens another if one is due. Called a few times a second.
func tend() -> void:
	for play: GoblinPerformance in plays.duplicate():
		if not play.intact():
			close(play)
		elif not play.proceed():
			close(play)
			told.emit(play.story.get_script())
	if (
		_context.now >= closed_until
		and plays.size() < 1.0 + _context.comedy + _context.goblins.size() / 120.0
	):
		closed_until = _context.now + (INTERVAL / maxf(_context.comedy, 0.1) if _open() else 0.4)


func close(play: GoblinPerformance) -> void:
	plays.erase(play)
	play.strike()
	for actor: Goblin in play.actors:
		if actor.duty == Goblin.Duty.CAST:
			_behaviour.adopt(actor, 0.3)
			if actor.lift > 0.0:
				actor.leap(actor.goal, 8.0, Goblin.Act.DROP, Goblin.Act.RECOVER)


func close_all() -> void:
	while not plays.is_empty():
		close(plays[-1])
	_untold.clear()


## Draws a story, without repeats until all have had their turn, and tries to put it on.
func _open() -> bool:
	if _untold.is_empty():
		for story: GoblinStory in _repertoire:
			if story.least_comedy <= _context.comedy:
				_untold.append(story)
			# The wild stories get a second turn in the matches that allow them.
			if story.least_comedy > 1.0 and story.least_comedy <= _context.comedy:
				_untold.append(story)
	if _untold.is_empty():
		return false
	var story: GoblinStory = _untold.pop_at(_context.dice.randi() % _untold.size())
	var props_out := story.prop_count
	for play: GoblinPerformance in plays:
		props_out += play.story.prop_count
		if play.story == story:
			return false
	var centre := _find_stage(story)
	if not centre.is_finite() or props_out > PROP_ALLOWANCE:
		return false
	var cast := _choose_cast(centre, story.entrances.size())
	if cast.size() < story.entrances.size():
		return false
	plays.append(GoblinPerformance.new(_context, story, centre, cast))
	return true


## An empty stage, or Vector2.INF.
func _find_stage(story: GoblinStory) -> Vector2:
	var stages := Array(_behaviour.layout.stages)
	if story.landmark in _context.landmarks:
		stages = [_context.ground.nearest(_context.landmarks[story.landmark] + LANDMARK_OFFSET)]
	for play: GoblinPerformance in plays:
		stages = stages.filter(
			func(stage: Vector2) -> bool: return stage.distance_to(play.centre) > ELBOW_ROOM
		)
	return Vector2.INF if stages.is_empty() else _context.pick(stages)


## Up to [param count] idle goblins, nearest first. The oldest are spared when the pool is full,
## as they are the next to leave.
func _choose_cast(centre: Vector2, count: int) -> Array[Goblin]:
	var goblins := _context.goblins
	var ranked := PackedVector2Array()
	for index: int in range(maxi(goblins.size() - 180, 0), goblins.size()):
		var goblin := goblins[index]
		if goblin.duty == Goblin.Duty.FREE and not goblin.airborne():
			ranked.append(Vector2(goblin.position.distance_squared_to(centre), index))
	ranked.sort()
	var cast: Array[Goblin] = []
	for entry: Vector2 in ranked.slice(0, count):
		cast.append(goblins[int(entry.y)])
	return cast
