class_name GoblinPoking
extends RefCounted
## Picks the goblin that the player pokes, who jumps while its neighbours laugh.

const Act := GoblinActs.Act  # gdlint: ignore=constant-name
## Where a click counts, about the feet of a goblin at scale 1.
const TARGET := Rect2(-22, -Goblin.HEIGHT, 44, Goblin.HEIGHT + 4)
## Goblins this near to the poked one, in pixels, laugh at it.
const LAUGHING_REACH := 60.0
const REACTIONS: Array[Act] = [Act.RAGE, Act.FAINT, Act.RECOVER, Act.MISUNDERSTAND]

var _context: GoblinContext
var _behaviour: GoblinBehaviour


func _init(context: GoblinContext, behaviour: GoblinBehaviour) -> void:
	_context = context
	_behaviour = behaviour


## Pokes the front goblin under [param point], unless a card or a control is there.
func poke_at(point: Vector2) -> void:
	for rect: Rect2 in _context.ground.kept_clear:
		if rect.abs().has_point(point):
			return
	var front: Goblin = null
	for goblin: Goblin in _context.goblins.filter(_is_staying):
		var hit := TARGET.has_point((point - goblin.position - goblin.feet()) / goblin.scale)
		if hit and (front == null or goblin.position.y > front.position.y):
			front = goblin
	if front != null:
		_poke(front)


## The keyboard and the gamepad have no pointer, so chance picks among the goblins in view.
func poke_anyone() -> void:
	var in_view := _context.goblins.filter(_is_staying).filter(_is_in_view)
	if in_view:
		_poke(_context.pick(in_view))


func _is_staying(goblin: Goblin) -> bool:
	return goblin.duty != Goblin.Duty.LEAVING


func _is_in_view(goblin: Goblin) -> bool:
	return GoblinLayout.VIEW.has_point(goblin.position)


func _poke(goblin: Goblin) -> void:
	goblin.vocal = true
	_behaviour.adopt(goblin, 2.0)
	var landing := _context.ground.nearest(_context.around(goblin.position, 22.0))
	goblin.leap(landing, 46.0, Act.GASP, _context.pick(REACTIONS))
	for other: Goblin in _context.goblins:
		var near := other.position.distance_to(goblin.position) < LAUGHING_REACH
		if near and other != goblin and other.duty == Goblin.Duty.FREE:
			other.vocal = _context.chance(0.3)
			other.perform(Act.LAUGH, landing.x)
			other.bored_at = _context.now + 1.4
	_context.sound(&"goblin_squeak", 0.05)
