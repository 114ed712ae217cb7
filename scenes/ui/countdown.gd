class_name Countdown
extends Control
## A dial that empties, with the seconds left in figures. Hidden unless it is running.

## Emitted when the time has run out.
signal ran_out

## From here down the dial is red and ticks.
const URGENT_SECONDS := 3

var _left: float = 0.0
var _total: float = 0.0

@onready var _figure: Label = $Figure


func _ready() -> void:
	stop()


func _process(delta: float) -> void:
	var before := ceili(_left)
	_left -= delta
	if _left <= 0.0:
		stop()
		ran_out.emit()
		return
	if ceili(_left) != before and ceili(_left) <= URGENT_SECONDS:
		Sound.play(&"tick")
	_figure.text = str(ceili(_left))
	queue_redraw()


func _draw() -> void:
	var centre := size / 2.0
	var radius := minf(centre.x, centre.y)
	var colour := Palette.RED.lightened(0.2) if _left <= URGENT_SECONDS else Palette.GOLD
	var sweep := TAU * _left / maxf(_total, 0.001)
	draw_circle(centre, radius, Palette.INK, true, -1.0, true)
	draw_circle(centre, radius * 0.66, Palette.PURPLE, true, -1.0, true)
	draw_arc(centre, radius * 0.8, -PI / 2.0 - sweep, -PI / 2.0, 48, colour, radius * 0.18, true)


## Counts down from [param seconds], on a dial that holds [param total] if that is more.
func start(seconds: float, total: float = 0.0) -> void:
	_left = seconds
	_total = maxf(seconds, total)
	_figure.text = str(ceili(seconds))
	visible = seconds > 0.0
	set_process(visible)


## Hides the dial without running out.
func stop() -> void:
	hide()
	set_process(false)
