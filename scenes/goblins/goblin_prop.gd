class_name GoblinProp
extends Node2D
## One pooled thing that goblins carry, throw or gather round. It is in use while visible.

const SIZE := 0.8
## Pixels from a thing's foot to the point that it turns about.
const MIDDLE := 18.0

## The size it eases towards.
var size := 1.0
## Reduced Motion: no arcs, spins or swelling.
var calm := false

var _holders: Array[Goblin] = []
var _grip := Vector2.ZERO
var _from := Vector2.ZERO
var _to := Vector2.ZERO
var _from_height := 0.0
var _to_height := 0.0
var _from_angle := 0.0
var _to_angle := 0.0
var _arc := 0.0
var _progress := 1.0
var _rate := 1.0

@onready var _sprite: Sprite2D = $Sprite


## Brings out an unused one of [param pool], or null if all are in use. Hiding it gives it back.
static func lend(pool: Array[GoblinProp], what: Variant, at: Vector2) -> GoblinProp:
	for prop: GoblinProp in pool:
		if not prop.visible:
			prop.become(what)
			prop.appear(at)
			return prop
	return null


func appear(at: Vector2) -> void:
	position = at
	size = 1.0
	scale = Vector2.ONE * (SIZE if calm else 0.2)
	_progress = 1.0
	_holders = []
	_sprite.position = Vector2(0, -MIDDLE)
	_sprite.rotation = 0.0
	_sprite.flip_h = false
	show()


## Looks like [param what]: a GoblinSheet.Prop, or a Texture2D standing on its bottom centre.
func become(what: Variant) -> void:
	_sprite.region_enabled = what is int
	if what is int:
		_sprite.texture = GoblinSheet.TEXTURE
		_sprite.region_rect = GoblinSheet.prop(what)
		_sprite.offset.y = MIDDLE + GoblinSheet.PROP_FOOT - _sprite.region_rect.size.y / 2.0
	else:
		_sprite.texture = what
		_sprite.offset.y = MIDDLE - _sprite.texture.get_height() / 2.0
	_sprite.rotation = 0.0
	_to_angle = 0.0


## Goes where [param holders] go, [param grip] pixels ahead of and above their feet.
func give_to(holders: Array[Goblin], grip: Vector2, angle: float) -> void:
	_holders = holders
	_grip = grip
	_progress = 1.0
	_sprite.rotation = angle


## Travels to [param to], ending [param height] pixels up and turned by [param angle].
func send(to: Vector2, seconds: float, arc: float, angle: float, height: float) -> void:
	_holders = []
	_from = position
	_to = to
	_from_height = -_sprite.position.y - MIDDLE
	_to_height = height
	_from_angle = _sprite.rotation
	_to_angle = angle
	_arc = 0.0 if calm else arc
	_progress = 0.0
	_rate = 1.0 / maxf(seconds, 0.01)


func face(direction: float) -> void:
	_sprite.flip_h = direction < 0.0


func moving() -> bool:
	return _progress < 1.0


## Rocks or flickers in place, for the centrepiece of a group.
func wobble(now: float, amount: float) -> void:
	var swing := 0.0 if calm else sin(now * 11.0 + position.x) * amount
	scale = Vector2(1.0 - swing, 1.0 + swing) * SIZE * size
	skew = 0.0 if calm else sin(now * 7.0 + position.y) * amount


func advance(delta: float) -> void:
	skew = 0.0
	scale = scale.lerp(Vector2.ONE * SIZE * size, 1.0 if calm else minf(delta * 12.0, 1.0))
	if _progress < 1.0:
		_progress = minf(_progress + delta * _rate, 1.0)
		position = _from.lerp(_to, _progress)
		var arc := _arc * 4.0 * _progress * (1.0 - _progress)
		_sprite.position = Vector2(0, -MIDDLE - lerpf(_from_height, _to_height, _progress) - arc)
		if not calm or _progress >= 1.0:
			_sprite.rotation = lerpf(_from_angle, _to_angle, _progress)
	elif not _holders.is_empty():
		var first := _holders[0]
		var grip := Vector2(_grip.x * first.facing(), -_grip.y) * first.scale + first.feet()
		position = (first.position + _holders[-1].position) / 2.0 + Vector2(0, 0.5)
		_sprite.position = grip / scale - Vector2(0, MIDDLE)
		face(first.facing())
