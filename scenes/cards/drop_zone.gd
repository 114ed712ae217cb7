class_name DropZone
extends Control
## The spot in the middle of the table where cards are played. A [Hand] shows it and reads it.

## A drop this far outside the rectangle still counts, except below it, where the hand is.
const CATCH_MARGIN_PIXELS := 44.0
const FADE_SECONDS := 0.18
const EAGER_SCALE := 1.08
const EASE_RATE_PER_SECOND := 14.0
const BREATH_RADIANS_A_SECOND := 3.4

## How many cards the player has chosen.
var chosen: int = 0:
	set(value):
		chosen = value
		_relabel()
## Whether a dragged card is over it.
var aimed_at: bool = false:
	set(value):
		if value and not aimed_at:
			Sound.play(&"card_hover", 1.3)
		aimed_at = value
		_relabel()

## Whether the cards are to be thrown away rather than played. Set it before [method invite].
var discards: bool = false

var _most := 0
var _hovered := false
var _breath := 0.0

@onready var _art: Node2D = $Art
@onready var _label: Label = %Label


func _ready() -> void:
	mouse_entered.connect(func() -> void: _hovered = true)
	mouse_exited.connect(func() -> void: _hovered = false)
	invite(_most)


func _process(delta: float) -> void:
	_breath = 0.0 if Prefs.reduced_motion else _breath + delta * BREATH_RADIANS_A_SECOND
	var eager := aimed_at or (chosen > 0 and (_hovered or has_focus(true)))
	var blend := 1.0 - exp(-EASE_RATE_PER_SECOND * delta)
	var swell := EAGER_SCALE if eager else 1.0 + 0.012 * sin(_breath)
	var glow := 1.0 if eager else (0.6 if chosen > 0 else 0.3) + 0.1 * sin(_breath)
	modulate.a = move_toward(modulate.a, 1.0, delta / FADE_SECONDS)
	_art.position = size / 2.0
	_art.scale = _art.scale.lerp(Vector2.ONE * swell, blend)
	%Glow.modulate.a = lerpf(%Glow.modulate.a, glow, blend)
	%Arrow.offset.y = 6.0 * sin(_breath)
	%Ring.visible = has_focus(true)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED:
		_relabel()


## Shows the spot, asking for up to [param most] cards; 0 hides it.
func invite(most: int) -> void:
	_most = most
	visible = most > 0
	set_process(visible)
	modulate.a = 0.0
	aimed_at = false


## Whether a card let go at [param point], in the viewport, lands here.
func catches(point: Vector2) -> bool:
	var area := Rect2(Vector2.ZERO, size).grow(CATCH_MARGIN_PIXELS)
	area.end.y = size.y
	return visible and area.has_point(make_canvas_position_local(point))


## Its middle, in the viewport.
func centre_on_screen() -> Vector2:
	return get_global_transform_with_canvas() * (size / 2.0)


func _relabel() -> void:
	if not is_node_ready():
		return
	if aimed_at:
		_label.text = tr("Let go!")
	elif discards:
		_label.text = tr("Swap %d!") % chosen if chosen > 0 else tr("Pick cards to swap")
	elif chosen > 0:
		_label.text = tr("Play it!") if chosen == 1 else tr("Play %d cards!") % chosen
	else:
		_label.text = tr("Play a card here") if _most <= 1 else tr("Play 1 to %d cards") % _most
	accessibility_name = _label.text
