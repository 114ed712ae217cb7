class_name Tally
extends HBoxContainer
## A picture and a number that runs up or down to each new value: the hearts, or the coins.

const RUN_SECONDS := 0.45
const CHANGE_SECONDS := 1.1
const LOSS := Color("ff7a86")

@export var icon: Texture2D
@export var gain_sound: StringName = &""
@export var loss_sound: StringName = &""

## The most that it can hold, which is written after the number. 0 is no limit.
var most: int = 0

var _value: int = -1
var _run: Tween
var _drift: Tween

@onready var _icon: SharpPicture = $Icon
@onready var _number: Label = $Number
@onready var _change: Label = $Number/Change


func _ready() -> void:
	_icon.drawing = icon


## Counts to [param value], and shows the difference. The first value is simply written.
func count_to(value: int) -> void:
	var before := _value
	_value = value
	if _run:
		_run.kill()
	if before < 0 or before == value:
		_write(value)
		return
	_run = create_tween().set_parallel().set_ease(Tween.EASE_OUT)
	_run.tween_method(_write, before, value, RUN_SECONDS)
	if not Prefs.reduced_motion:
		var bump := _run.tween_property(_icon, ^"scale", Vector2.ONE, RUN_SECONDS)
		bump.from(Vector2.ONE * 1.5).set_trans(Tween.TRANS_BACK)
	_show_change(value - before)


## The middle of the picture on screen, for things to fly to.
func target() -> Vector2:
	return _icon.get_global_rect().get_center()


func _write(value: int) -> void:
	_number.text = "%d/%d" % [value, most] if most else str(value)
	accessibility_name = "%s %s" % [tr($Explainer.title), _number.text]


func _show_change(by: int) -> void:
	var sound := gain_sound if by > 0 else loss_sound
	if sound:
		Sound.play(sound)
	if _drift:
		_drift.kill()
	_change.text = "%+d" % by
	_change.self_modulate = Palette.GREEN.lightened(0.3) if by > 0 else LOSS
	_change.show()
	var below := _number.size.y + 8.0
	var fall := 0.0 if Prefs.reduced_motion else 22.0
	_drift = create_tween()
	_drift.tween_property(_change, ^"position:y", below + fall, CHANGE_SECONDS).from(below)
	_drift.tween_callback(_change.hide)
