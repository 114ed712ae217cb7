class_name Sack
extends Control
## A smuggler's sack. An open one shows its cards and swells with them; a shut one never changes.

const OPEN := preload("res://assets/duel/sack_open.svg")
const SHUT := preload("res://assets/duel/sack_shut.svg")
const TORN := preload("res://assets/duel/sack_torn.svg")
const EMPTY_SCALE := Vector2(0.86, 0.74)
const FULL_SCALE := Vector2(1.04, 1.06)
const CARD_SCALE := 0.36
## The cards that stick out of it fan over this many pixels at most.
const MOUTH_WIDTH := 34.0
const BOUNCE_SECONDS := 0.6

## Whether it is the rival's, which is padlocked.
@export var shut: bool = false

## The total at which it spills; 0 while that is not known.
var limit: int = 0
## The translated rule and contents, shown while it is pointed at or has the focus.
var about: String = "":
	set(value):
		about = value
		accessibility_description = value

var _bounce: Tween

@onready var gauge: SackGauge = $Gauge
@onready var art: Control = $Art
@onready var _cloth: SharpPicture = $Art/Cloth
@onready var _goods: Node2D = $Art/Goods


func _ready() -> void:
	tie(shut)


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


## Padlocks it and hides its gauge, or opens it.
func tie(tied: bool) -> void:
	_cloth.drawing = SHUT if tied else OPEN
	$Art/Mouth.visible = not tied
	gauge.visible = not tied
	if tied:
		_set_cards([])
		art.scale = Vector2.ONE


## Padlocks it, and forgets whatever was seen of its contents.
func close() -> void:
	tie(true)
	about = tr("It fills with his believed lies. You see nothing of them until it spills.")


## Shows it burst open, with a gauge for counting what was in it.
func tear() -> void:
	_cloth.drawing = TORN
	$Art/Mouth.hide()
	gauge.show()
	gauge.show_total(0, limit)


## Shows an open sack that holds [param total], with the cards [param codes] sticking out.
func fill(total: int, codes: Array, seconds: float = 0.0) -> void:
	gauge.show_total(total, limit, seconds)
	_set_cards(codes)
	if _bounce:
		_bounce.kill()
	art.scale = EMPTY_SCALE.lerp(FULL_SCALE, minf(1.0, float(total) / limit) if limit else 1.0)
	if seconds > 0.0 and not Prefs.reduced_motion:
		_bounce = create_tween().set_trans(Tween.TRANS_ELASTIC).set_ease(Tween.EASE_OUT)
		var squashed := art.scale * Vector2(1.3, 0.7)
		_bounce.tween_property(art, ^"scale", art.scale, BOUNCE_SECONDS).from(squashed)


## Its opening, as a point of the table.
func mouth() -> Vector2:
	var on_screen := _goods.get_global_transform_with_canvas().origin
	return get_viewport().canvas_transform.affine_inverse() * on_screen


func _set_cards(codes: Array) -> void:
	for card: Node in _goods.get_children():
		card.free()
	for place: int in codes.size():
		var side := (place - (codes.size() - 1) / 2.0) / maxf(2.0, codes.size() - 1.0)
		var card := Card.create(codes[place])
		card.face_up = true
		_goods.add_child(card)
		card.fly_to(Vector2(side * MOUTH_WIDTH, 0.0), side * 34.0, CARD_SCALE, 0.0)


func _inspect(looking: bool) -> void:
	if looking:
		RuleCard.open(self, {"kind": "sack", "name": accessibility_name}, about)
	else:
		RuleCard.close(self)
