class_name SpeechBubble
extends Node2D
## A comic speech bubble. Its origin is the tip of its tail: put that beside the speaker's mouth.
##
## It grows with the text and with Prefs.text_scale, slides to stay on screen and takes no clicks.

## The side of the bubble that the tail leaves from.
enum Tail { LEFT, RIGHT, BOTTOM, TOP }

const TOWARDS_BUBBLE: Array[Vector2] = [Vector2.RIGHT, Vector2.LEFT, Vector2.UP, Vector2.DOWN]
const FONT_SIZE: int = 20
const TAIL_LENGTH: float = 24.0
const SCREEN_MARGIN: float = 8.0

@export var tail: Tail = Tail.LEFT
## The text wraps at this many pixels, times the text scale.
@export var wrap_width: float = 230.0

@onready var _panel: PanelContainer = %Panel
@onready var _words: Label = %Words
@onready var _player: AnimationPlayer = $AnimationPlayer
@onready var _timer: Timer = $Timer


func _ready() -> void:
	hide()
	Prefs.changed.connect(_lay_out)


## Shows already translated text for this long, in place of what was there.
## With no text or no time it hushes.
func say(text: String, seconds: float) -> void:
	if text.is_empty() or seconds <= 0.0:
		hush()
		return
	_words.text = text
	show()
	_lay_out()
	_player.stop()
	_player.play(&"fade_in" if Prefs.reduced_motion else &"pop")
	_player.advance(0.0)
	_timer.start(seconds)


## Fades the bubble away.
func hush() -> void:
	_timer.stop()
	if visible:
		_player.play(&"fade_out")


## Moves the tip of the tail to [param tip], and has it leave from [param side] of the bubble.
func point_at(tip: Vector2, side: Tail) -> void:
	position = tip
	tail = side
	_lay_out()


## Whether [param control], on whichever canvas layer, lies over any of the bubble.
func is_hidden_by(control: Control) -> bool:
	var own := get_global_transform_with_canvas() * _panel.get_rect()
	var other := control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)
	return control.is_visible_in_tree() and own.intersects(other)


func _lay_out() -> void:
	var font_size := roundi(FONT_SIZE * Prefs.text_scale)
	var font := _words.get_theme_font(&"font")
	var wrapped := font.get_multiline_string_size(
		_words.text,
		HORIZONTAL_ALIGNMENT_LEFT,
		wrap_width * Prefs.text_scale,
		font_size,
		-1,
		TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND | TextServer.BREAK_ADAPTIVE
	)
	_words.add_theme_font_size_override(&"font_size", font_size)
	_words.custom_minimum_size = wrapped.ceil() + Vector2(2.0, 0.0)
	_panel.size = (
		_words.custom_minimum_size + _panel.get_theme_stylebox(&"panel").get_minimum_size()
	)

	var away := TOWARDS_BUBBLE[tail]
	var centred := away * TAIL_LENGTH + (away - Vector2.ONE) * _panel.size / 2.0
	_panel.position = centred + _nudge_on_screen(Rect2(centred, _panel.size))
	(%Tail as Node2D).rotation = away.angle()


func _nudge_on_screen(bubble: Rect2) -> Vector2:
	var to_screen := get_global_transform_with_canvas()
	if is_zero_approx(to_screen.determinant()):
		return Vector2.ZERO
	var screen := to_screen.affine_inverse() * get_viewport_rect().grow(-SCREEN_MARGIN)
	return (screen.position - bubble.position).maxf(0.0) + (screen.end - bubble.end).minf(0.0)
