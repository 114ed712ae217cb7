class_name GoblinLoop
extends RefCounted
## The one loop that moves every goblin. The less a goblin is doing, the less often it gets a turn.

## Updates a second for idle goblins who travel or hop, and for all thinking and swaying.
## Actors are updated every frame.
const BRISK_RATE := 30.0
const SLOW_RATE := 8.0

var _context: GoblinContext
var _behaviour: GoblinBehaviour
var _story_runner: GoblinStoryRunner
var _brisk_cursor := 0.0
var _slow_cursor := 0.0


func _init(
	context: GoblinContext, behaviour: GoblinBehaviour, story_runner: GoblinStoryRunner
) -> void:
	_context = context
	_behaviour = behaviour
	_story_runner = story_runner


func step(delta: float) -> void:
	_sweep_slow(delta)
	_sweep_brisk(delta)
	for play: GoblinPerformance in _story_runner.plays:
		for actor: Goblin in play.actors:
			actor.advance(_context.now)
		play.move_props(delta)


## Gives the next few goblins their turn to think, so that each has SLOW_RATE turns a second.
func _sweep_slow(delta: float) -> void:
	var goblins := _context.goblins
	var count := goblins.size()
	var now := _context.now
	var first := int(_slow_cursor)
	_slow_cursor += count * minf(delta * SLOW_RATE, 1.0)
	for index: int in range(first, int(_slow_cursor)):
		var goblin := goblins[index % count]
		if goblin.duty == Goblin.Duty.FREE:
			goblin.stature = _behaviour.stature
			if goblin.news_heard != _behaviour.news_number:
				_behaviour.inform(goblin)
			elif now >= goblin.bored_at and not goblin.moving:
				_behaviour.decide(goblin)
		goblin.resize(0.45)
		if not goblin.brisk:
			goblin.advance(now)
	_slow_cursor = fmod(_slow_cursor, maxi(count, 1))


func _sweep_brisk(delta: float) -> void:
	var goblins := _context.goblins
	var count := goblins.size()
	var now := _context.now
	var first := int(_brisk_cursor)
	_brisk_cursor += count * minf(delta * BRISK_RATE, 1.0)
	for index: int in range(first, int(_brisk_cursor)):
		var goblin := goblins[index % count]
		if goblin.brisk:
			goblin.advance(now)
	_brisk_cursor = fmod(_brisk_cursor, maxi(count, 1))
