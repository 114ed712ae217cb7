class_name Shout
extends Control
## A comic burst with one loud word, centred on this node's position.

## The widest the word may be, in pixels.
const MOST_TEXT_WIDTH := 480.0

@onready var _label: Label = %Text
@onready var _player: AnimationPlayer = $AnimationPlayer


## Shows translated [param text] for [param seconds] in all. 0 seconds clears the last one.
func burst(text: String, colour: Color = Palette.RED, seconds: float = 1.0) -> void:
	_player.stop()
	($Burst as Control).visible = seconds > 0.0
	if seconds <= 0.0:
		return
	var font := get_theme_font(&"font", &"ShoutLabel")
	var full_size := get_theme_font_size(&"font_size", &"ShoutLabel")
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, full_size).x
	var fitting := floori(full_size * minf(1.0, MOST_TEXT_WIDTH / maxf(width, 1.0)))
	_label.add_theme_font_size_override(&"font_size", maxi(fitting, 1))
	_label.text = text
	(%Fill as Control).self_modulate = colour
	_player.play(&"calm" if Prefs.reduced_motion else &"burst", -1.0, 1.0 / seconds)
	_player.advance(0.0)
