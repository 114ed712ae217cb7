class_name Banner
extends CenterContainer
## The ribbon that says what is happening. It fits itself to its words.

const UNFURL_SECONDS := 0.28
const SMALLEST_FONT_SIZE := 16

## Longer words shrink, and then wrap, to stay within this many pixels.
@export var most_text_width: float = 520.0

## The words on show.
var text: String:
	get:
		return _label.text

var _tween: Tween

@onready var _ribbon: Control = $Ribbon
@onready var _label: Label = $Ribbon/Text


func _ready() -> void:
	Prefs.changed.connect(_fit, CONNECT_DEFERRED)


## Shows translated [param words], unfurling within [param seconds]. No words hide the ribbon.
func announce(words: String, seconds: float = UNFURL_SECONDS) -> void:
	if words == _label.text:
		return
	_label.text = words
	_ribbon.visible = not words.is_empty()
	_fit()
	if _tween:
		_tween.kill()
	_ribbon.scale = Vector2.ONE
	if seconds > 0.0 and not Prefs.reduced_motion:
		_tween = create_tween().set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
		var unfurl := minf(seconds, UNFURL_SECONDS)
		_tween.tween_property(_ribbon, ^"scale", Vector2.ONE, unfurl).from(Vector2(0.7, 1.12))


func _fit() -> void:
	var font := get_theme_font(&"font", &"RibbonLabel")
	var full_size := get_theme_font_size(&"font_size", &"RibbonLabel")
	var width := font.get_string_size(_label.text, HORIZONTAL_ALIGNMENT_LEFT, -1, full_size).x
	var fitting := floori(full_size * minf(1.0, most_text_width / maxf(width, 1.0)))
	var wraps := fitting < SMALLEST_FONT_SIZE
	_label.add_theme_font_size_override(&"font_size", maxi(fitting, SMALLEST_FONT_SIZE))
	_label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART if wraps else TextServer.AUTOWRAP_OFF
	_label.custom_minimum_size.x = most_text_width if wraps else 0.0
