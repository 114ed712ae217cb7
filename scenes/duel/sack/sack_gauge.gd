class_name SackGauge
extends Control
## The bar under a sack: what it holds, and what the card in question would add.

const INSET := 4.0

@export var frame: StyleBox
@export var bar: StyleBoxFlat

var _total: int = 0
var _limit: int = 1
var _gain: int = 0
var _spills: bool = false
var _rise: Tween
## The total that the bar has reached, on its way to the true one.
var _drawn: float = 0.0:
	set(value):
		_drawn = value
		queue_redraw()


func _draw() -> void:
	draw_style_box(frame, Rect2(Vector2.ZERO, size))
	_draw_bar(_drawn + _gain, Palette.RED if _spills else Palette.GREEN.darkened(0.25))
	_draw_bar(_drawn, Palette.RED if _drawn >= _limit else Palette.GOLD.darkened(0.25))


## Moves to [param total] of [param limit] within [param seconds].
func show_total(total: int, limit: int, seconds: float = 0.0) -> void:
	_total = total
	_limit = limit
	$Figure.text = "%d / %d" % [total, limit] if limit > 0 else str(total)
	if _rise:
		_rise.kill()
	if seconds > 0.0:
		_rise = create_tween()
		_rise.tween_property(self, ^"_drawn", float(total), seconds)
	else:
		_drawn = total
	preview(0, false)


## Shows where a [param gain] would bring it, and whether it [param spills] then.
func preview(gain: int, spills: bool) -> void:
	_gain = gain
	_spills = spills
	queue_redraw()


func _draw_bar(amount: float, colour: Color) -> void:
	if amount > 0.0 and _limit > 0:
		var inside := Rect2(Vector2.ZERO, size).grow(-INSET)
		inside.size.x *= minf(1.0, amount / _limit)
		bar.bg_color = colour
		draw_style_box(bar, inside)
