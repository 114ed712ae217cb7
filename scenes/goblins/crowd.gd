class_name Crowd
extends Node2D
## The goblins on the table: up to 240, who gather in groups and act out stories.
##
## It is told public facts only, has its own random numbers and returns nothing, so it cannot change
## a match. Keep it at the world's origin: every position given to it is a world position.

## Emitted for each burst that a claim releases, with the number of goblins in it.
signal burst_released(count: int)
## Emitted when a story has been told to its end.
signal story_told(story: Script)

const News := GoblinBehaviour.News  # gdlint: ignore=constant-name
## Groups beyond this many go without a centrepiece.
const CENTREPIECES := 32
## Seconds between two updates of the groups and the stories.
const UPKEEP_GAP := 0.06
const SECOND_BURST_DELAY := 0.95
## How far the first and the second burst land from the card, in pixels.
const BURST_REACH: Array[float] = [125.0, 225.0]
const DEFAULT_GROUND: PackedVector2Array = [
	Vector2(0, 500),
	Vector2(320, 365),
	Vector2(640, 335),
	Vector2(960, 365),
	Vector2(1280, 500),
	Vector2(1280, 720),
	Vector2(0, 720)
]

@export var goblin_scene: PackedScene
@export var prop_scene: PackedScene
## Bursts of goblins that a claim releases: 0 for none, 2 for Double Goblins.
@export_range(0, 2) var bursts: int = 1
## After a claim the oldest goblins go home until this many are left, or more with two bursts.
@export_range(14, 240) var residents: int = 24
## How frequent and how wild the stories are: 1 as a rule, 2.5 for Chaos, 4 for Comedy.
@export_range(0.0, 4.0) var comedy: float = 1.0:
	set(value):
		if value != comedy:
			comedy = value
			_context.comedy = value
			_behaviour.layout.clear()
## Where each seat's King sits, for looking and cheering.
@export var kings: PackedVector2Array = []:
	set(value):
		kings = value
		_context.kings = value

var _context := GoblinContext.new()
var _behaviour := GoblinBehaviour.new(_context)
var _story_runner := GoblinStoryRunner.new(_context, _behaviour)
var _loop := GoblinLoop.new(_context, _behaviour, _story_runner)
var _poking := GoblinPoking.new(_context, _behaviour)
var _pool: GoblinPool
var _tend_at := 0.0

@onready var _folk: Node2D = $Folk
@onready var _reset_show: GoblinResetShow = $ResetShow


func _ready() -> void:
	var goblins: Array[Goblin] = []
	for index: int in GoblinPool.SIZE:
		goblins.append(_make(goblin_scene))
	for index: int in GoblinStoryRunner.PROP_ALLOWANCE:
		_context.story_props.append(_make(prop_scene))
	for index: int in CENTREPIECES:
		_context.centrepieces.append(_make(prop_scene))
	_pool = GoblinPool.new(_context, _behaviour, goblins)
	_story_runner.told.connect(story_told.emit)
	Prefs.changed.connect(_apply_prefs)
	_apply_prefs()
	settle(DEFAULT_GROUND, [], [], [])


func _process(delta: float) -> void:
	_context.now += delta
	_pool.tend()
	if _context.now >= _tend_at:
		_tend_at = _context.now + UPKEEP_GAP
		if not _context.goblins.is_empty():
			_behaviour.tend()
			_story_runner.tend()
	_loop.step(delta)


## A poke is never marked as handled, so the arena's scenery gets it too.
func _unhandled_input(event: InputEvent) -> void:
	if not is_visible_in_tree():
		return
	var click := make_input_local(event) as InputEventMouseButton
	if click != null and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		_poking.poke_at(click.position)
	elif event.is_action_pressed(&"poke"):
		_poking.poke_anyone()


## Moves into an arena: the outline of where feet may go, the ways in and out, the arena's props
## and its own stories, which join the common ones.
func settle(
	ground: PackedVector2Array,
	doors: PackedVector2Array,
	props: Array[Node2D],
	stories: Array[Script]
) -> void:
	if ground.size() < 3:
		push_error("The goblins' ground needs at least 3 corners, but has %d." % ground.size())
		return
	_context.move_in(ground, props)
	_pool.doors = doors
	_story_runner.stock(GoblinStoryRunner.common_stories() + stories)
	_behaviour.layout.clear()
	_behaviour.make_way()


## Replaces the areas that goblins walk round, step out of and take no click in.
func keep_clear(rects: Array[Rect2]) -> void:
	if rects != _context.ground.kept_clear:
		_context.ground.kept_clear = rects
		_behaviour.make_way()


func reseed(seed_value: int) -> void:
	_context.dice.seed = seed_value


## Sends everyone back to the pool at once.
func clear() -> void:
	_reset_show.stop()
	_story_runner.close_all()
	_behaviour.hush()
	_pool.clear()


## Goblins on the table or about to climb on to it. Never more than 240.
func active_count() -> int:
	return _pool.count()


## As many goblins as the claimed [param rank] is worth climb out of the card at [param from].
func release(rank: int, from: Vector2) -> void:
	for burst: int in clampi(bursts, 0, BURST_REACH.size()):
		_pool.expect(rank, from, burst * SECOND_BURST_DELAY, BURST_REACH[burst])
		burst_released.emit(rank)
	_pool.thin_to(residents + rank * maxi(bursts - 1, 0))


## [param count] goblins stroll in by the doors, unless [member bursts] is 0.
func wander_in(count: int) -> void:
	if bursts > 0:
		_pool.expect(count, Vector2.INF, 0.0, 0.0)


## They gasp and stare at the caller.
func on_call(caller: int) -> void:
	_react(News.CALL, _context.king(caller), 1.8, &"goblin_gasp")


## Those near the victim panic; the rest cheer and jeer.
func on_hit(victim: int) -> void:
	_react(News.HIT, _context.king(victim), 1.8, &"goblin_laugh")


## They celebrate the winner, or scratch their heads over a draw, which is -1.
func on_match_end(winner: int) -> void:
	_story_runner.close_all()
	_story_runner.closed_until = _context.now + 8.0
	if winner < 0:
		_react(News.DRAW, _context.king(winner), 5.0, &"goblin_gasp")
	else:
		_react(News.VICTORY, _context.king(winner), 8.0, &"goblin_cheer")


## Plays the Reset Card's show at [param at], fitted into [param seconds]; 0 plays nothing.
func reset_show(at: Vector2, seconds: float) -> void:
	_reset_show.play(at, seconds)


## Ends the Reset show and the current reaction, and lands everyone who is due or in the air.
func skip() -> void:
	_reset_show.stop()
	_behaviour.hush()
	_pool.tend(true)
	for goblin: Goblin in _context.goblins:
		if goblin.airborne():
			goblin.arrive()


func _make(scene: PackedScene) -> Node2D:
	var node: Node2D = scene.instantiate()
	node.hide()
	_folk.add_child(node)
	return node


func _apply_prefs() -> void:
	_context.calm = Prefs.reduced_motion
	for node: Node in _folk.get_children():
		node.set(&"calm", Prefs.reduced_motion)


func _react(news: News, from: Vector2, seconds: float, effect: StringName) -> void:
	_behaviour.announce(news, from, seconds)
	if not _context.goblins.is_empty():
		_context.sound(effect)


func _on_reset_show_flared(at: Vector2, seconds: float) -> void:
	_story_runner.close_all()
	_story_runner.closed_until = _context.now + seconds + 2.0
	_behaviour.announce(News.FIRE, at, seconds)
