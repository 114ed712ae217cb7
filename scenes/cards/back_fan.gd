@tool
class_name BackFan
extends Node2D
## An opponent's hand: a fan of card backs about this node's origin, drawn in one batch.

const BACK := preload("res://assets/cards/back_small.svg")
const CARD_RECT := Rect2(-26, -36, 52, 72)
## The scale at which a [Card] is as large as one of these.
const CARD_SCALE := 0.4
const WIDEST_STEP_PIXELS := 27.0
## Cards that would lie closer than this go into another tier, behind.
const NARROWEST_STEP_PIXELS := 8.0
const TIER_PIXELS := 13.0
const TIER_SHADE := 0.14
const ARC_RADIUS_PIXELS := 190.0
const CARDS_A_SECOND := 5.0

## How many cards it holds. The fan opens or closes to the new number.
@export_range(0, 52) var count: int = 0:
	set(value):
		count = maxi(0, value)
		if not is_node_ready() or Engine.is_editor_hint() or Prefs.reduced_motion:
			_shown = count
		set_process(true)
		queue_redraw()
## The greatest distance between the middles of the outermost cards.
@export_range(40.0, 400.0) var width: float = 136.0:
	set(value):
		width = value
		queue_redraw()

var _shown := 0.0


func _process(delta: float) -> void:
	_shown = move_toward(_shown, count, delta * CARDS_A_SECOND * maxf(1.0, absf(count - _shown)))
	set_process(_shown != count)
	queue_redraw()


func _draw() -> void:
	var tiers := ceili(count * NARROWEST_STEP_PIXELS / width)
	for tier: int in range(tiers - 1, -1, -1):
		var cards := floori(float(count + tier) / tiers)
		var gaps := maxf(0.0, cards - 1.0 + (_shown - count) / tiers)
		var step := minf(WIDEST_STEP_PIXELS, width / maxf(1.0, gaps))
		var shade := Color.WHITE.darkened(tier * TIER_SHADE)
		for place: int in cards:
			var angle := (minf(place, gaps) - gaps / 2.0) * step / ARC_RADIUS_PIXELS
			var radius := ARC_RADIUS_PIXELS + (tier - (tiers - 1) / 2.0) * TIER_PIXELS
			var origin := Vector2.UP.rotated(angle) * radius + Vector2.DOWN * ARC_RADIUS_PIXELS
			draw_set_transform(origin, angle)
			draw_texture_rect(BACK, CARD_RECT, false, shade)


## The fan's middle, in global coordinates: where cards leave from and arrive.
func centre_global() -> Vector2:
	return global_position
