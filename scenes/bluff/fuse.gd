class_name Fuse
extends Control
## The time left to call a claim, as a rope that burns down. Hidden unless it is burning.

const FLICKER_RADIANS_A_SECOND := 26.0

var _left: float = 0.0
var _total: float = 0.0

@onready var _rope: Control = $Rope
@onready var _spark: Node2D = $Spark


func _ready() -> void:
	put_out()


func _process(delta: float) -> void:
	_left = maxf(0.0, _left - delta)
	_rope.size.x = size.x * _left / _total
	_spark.position.x = _rope.size.x
	if not Prefs.reduced_motion:
		_spark.rotation += delta * 5.0
		_spark.scale = Vector2.ONE * (0.9 + 0.15 * sin(_left * FLICKER_RADIANS_A_SECOND))


## Burns for [param seconds] more. A fuse that is already lit goes on from where it is.
func burn(seconds: float) -> void:
	_left = seconds
	_total = maxf(_total, seconds)
	accessibility_name = (
		tr_n("%d second to call", "%d seconds to call", ceili(_total)) % ceili(_total)
	)
	$Spark/Embers.emitting = not Prefs.reduced_motion
	show()
	set_process(true)
	_process(0.0)


func put_out() -> void:
	_total = 0.0
	hide()
	set_process(false)
