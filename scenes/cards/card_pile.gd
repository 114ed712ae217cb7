@tool
class_name CardPile
extends Node2D
## A heap of face-down cards about this node's origin: the deck, the discard or Bluff's pile.

const BACK := preload("res://assets/cards/back.svg")
const EDGE := preload("res://assets/cards/edge.svg")
const SHADOW := preload("res://assets/cards/shadow.svg")
const OUTLINE := preload("res://assets/cards/empty_spot.svg")
const SHADOW_RECT := Rect2(-70, -92, 148, 198)
## However many cards it has, no more than this many are drawn.
const MOST_LAYERS := 9
const CARDS_A_LAYER := 5.0
const LAYER_RISE := Vector2(-0.4, -2.2)
const MESS_RADIANS := 0.36
const MESS_PIXELS := 9.0
const RIFFLE_PIXELS := 48.0
const RIFFLE_RADIANS := 0.3
const RIFFLES := 2

## How many cards it holds.
@export_range(0, 53) var count: int = 0:
	set(value):
		count = maxi(0, value)
		_refresh()
## The word before the count, such as "Deck"; it is translated. Empty for no caption.
@export var caption: String = "":
	set(value):
		caption = value
		_refresh()
## Whether the cards lie as they were thrown, not squared up.
@export var messy: bool = false:
	set(value):
		messy = value
		_refresh()
## The size of its cards, as a share of a [Card]'s.
@export_range(0.3, 1.5) var card_scale: float = 0.7:
	set(value):
		card_scale = value
		_refresh()

var _riffle := 0.0:
	set(value):
		_riffle = value
		queue_redraw()
var _shuffling: Tween

@onready var _label: Label = $Caption


func _ready() -> void:
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_refresh()


func _draw() -> void:
	draw_set_transform(Vector2.ZERO, 0.0, Vector2.ONE * card_scale)
	if count == 0:
		draw_texture_rect(OUTLINE, CardFace.SHEET, false)
		return
	draw_texture_rect(SHADOW, SHADOW_RECT, false)
	var layers := _layers()
	for layer: int in layers:
		draw_set_transform_matrix(_pose(layer))
		var edge_only := not messy and _riffle == 0.0 and layer > 0 and layer < layers - 1
		var shade := Color.WHITE.darkened(0.045 * (layers - 1 - layer))
		draw_texture_rect(EDGE if edge_only else BACK, CardFace.SHEET, false, shade)


## Cuts the pile and riffles it together again.
func shuffle(seconds: float) -> void:
	if _shuffling:
		_shuffling.kill()
	_riffle = 0.0
	if seconds <= 0.0:
		return
	Sound.play(&"card_shuffle")
	if not Prefs.reduced_motion:
		_shuffling = create_tween()
		_shuffling.tween_property(self, "_riffle", float(RIFFLES), seconds)
		_shuffling.tween_property(self, "_riffle", 0.0, 0.0)


## The middle of the top card, in global coordinates: where cards leave from and arrive.
func top_centre() -> Vector2:
	return to_global(_pose(maxi(0, _layers() - 1)).origin)


func _layers() -> int:
	if messy:
		return mini(count, MOST_LAYERS)
	return mini(mini(count, MOST_LAYERS), 2 + floori(count / CARDS_A_LAYER))


func _pose(layer: int) -> Transform2D:
	var origin := LAYER_RISE * layer
	var angle := 0.0
	if messy:
		# A card keeps its own scatter, by its place from the bottom, as others land on it.
		var place := count - _layers() + layer
		angle = sin(place * 2.4) * MESS_RADIANS
		origin = origin * 0.4 + Vector2.from_angle(place * 4.1) * MESS_PIXELS * card_scale
	# The halves part together and fall back one card after another, from the bottom.
	var time := fmod(_riffle, 1.0)
	var falls := 0.45 + 0.35 * layer / MOST_LAYERS
	var apart := smoothstep(0.0, 0.35, time) - smoothstep(falls, falls + 0.2, time)
	var side := apart * (1.0 if layer % 2 == 0 else -1.0)
	origin += Vector2(side * RIFFLE_PIXELS, -apart * layer)
	return Transform2D(angle + side * RIFFLE_RADIANS, Vector2.ONE * card_scale, 0.0, origin)


func _refresh() -> void:
	if not is_node_ready():
		return
	queue_redraw()
	_label.visible = not caption.is_empty()
	_label.text = "%s %d" % [tr(caption), count]
	_label.position.y = Card.SIZE.y / 2.0 * card_scale + (MESS_PIXELS if messy else 3.0)
