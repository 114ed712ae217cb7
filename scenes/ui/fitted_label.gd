class_name FittedLabel
extends Label
## One line of words that shrinks to fit its width, such as a player's name.
##
## Give it a Text Overrun Behavior, for words that are too long even at the smallest size.

const SMALLEST_FONT_SIZE := 14


# A Label has no signal for a change of text, but every change draws it again.
func _draw() -> void:
	_fit.call_deferred()


func _fit() -> void:
	if not is_inside_tree():
		return
	var font := get_theme_font(&"font")
	var type := theme_type_variation if theme_type_variation else &"Label"
	var fitting := get_window().get_theme_font_size(&"font_size", type)
	while fitting > SMALLEST_FONT_SIZE and _width_at(font, fitting) > size.x:
		fitting -= 1
	if fitting != get_theme_font_size(&"font_size"):
		add_theme_font_size_override(&"font_size", fitting)


func _width_at(font: Font, font_size: int) -> float:
	return font.get_string_size(atr(text), HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
