class_name Spill
extends Node2D
## A sack bursts in the middle of the table, and its lies are laid out, claim beside card.

## Emitted at the moment that the sack bursts.
signal burst

const LIE := preload("res://scenes/duel/sack/spilled_lie.tscn")
## The shares of the first beat at which the sack has landed, and at which it bursts.
const LANDS_AT := 0.25
const BURSTS_AT := 0.62
const BURSTS_HERE := Vector2(0, 110)
const RESTS_HERE := Vector2(0, -12)
const SWOLLEN := Vector2(1.5, 1.36)
## The lies lie in a row at this height, each this wide, and shrink to stay within the widest.
const ROW_Y := 124.0
const LIE_WIDTH := 256.0
const WIDEST_ROW := 1060.0

## The screen's cues, which a skip runs at once.
@export var cues: Cues

var _count: int = 0
var _counted: int = 0
var _strain: Tween

@onready var _sack: Sack = $Holder/Sack
@onready var _lies: Node2D = $Lies


## Brings a sack [param from] a point to the middle, where it swells and bursts. It holds
## [param count] things, which come to its [param limit] or more.
func begin(from: Vector2, count: int, limit: int, seconds: float) -> void:
	clear()
	show()
	_count = count
	_sack.limit = limit
	_sack.tie(true)
	if seconds > 0.0:
		Sound.play(&"sack_strain")
	if seconds > 0.0 and not Prefs.reduced_motion:
		_strain = create_tween().set_trans(Tween.TRANS_QUAD)
		var flight := _strain.tween_property($Holder, ^"position", BURSTS_HERE, seconds * LANDS_AT)
		flight.from(to_local(from))
		_strain.tween_method(_swell, 0.0, 1.0, seconds * (BURSTS_AT - LANDS_AT))
	cues.after(seconds * BURSTS_AT, _burst.bind(seconds))


## Lays out the next [param lie], and counts it on the sack's gauge.
func lay(lie: Dictionary, seconds: float) -> void:
	var fit := minf(1.0, WIDEST_ROW / (LIE_WIDTH * _count))
	var place := _lies.get_child_count()
	var laid: SpilledLie = LIE.instantiate()
	laid.position = Vector2((place - (_count - 1) / 2.0) * LIE_WIDTH * fit, ROW_Y)
	laid.scale = Vector2(fit, fit)
	_lies.add_child(laid)
	if place == 0:
		_strain = create_tween().set_trans(Tween.TRANS_CUBIC).set_ease(Tween.EASE_OUT)
		_strain.tween_property($Holder, ^"position", RESTS_HERE, seconds * SpilledLie.LANDED_AT)
	laid.lay(lie, $Holder.global_position, seconds, cues)
	_counted += lie.worth
	var turned := seconds * SpilledLie.TURNED_AT
	cues.after(turned, _sack.gauge.show_total.bind(_counted, _sack.limit, seconds * 0.25))
	if seconds > 0.0:
		cues.after(turned, Sound.play.bind(&"lie_shown", minf(2.0, pow(2.0, place / 6.0))))


## Takes it all off the table.
func clear() -> void:
	hide()
	if _strain:
		_strain.kill()
	_counted = 0
	for laid: Node in _lies.get_children():
		laid.free()


func _swell(time: float) -> void:
	_sack.art.scale = Vector2.ONE.lerp(SWOLLEN, time)
	_sack.art.rotation = sin(time * TAU * 5.0) * 0.12 * time


func _burst(seconds: float) -> void:
	if _strain:
		_strain.kill()
	$Holder.position = BURSTS_HERE
	_swell(0.0)
	_sack.tear()
	if seconds > 0.0:
		Sound.play(&"sack_burst")
		if not Prefs.reduced_motion:
			$Scraps.restart()
			$Coins.restart()
		burst.emit()
