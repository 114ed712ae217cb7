extends RefCounted
## Finds the words on a screen that are cut short, off the screen or under other words.

## Letters leave at least this many pixels of their line empty.
const SLACK := 4.0


static func faults(screen: Node) -> Array[String]:
	var found: Array[String] = []
	var places: Dictionary[Control, Rect2] = {}
	for control: Control in screen.find_children("*", "Control", true, false):
		if (control is Label or control is Button) and control.text and _is_in_view(control):
			var place := control.get_global_transform_with_canvas() * _letters_of(control)
			if _is_cut(control):
				found.append("cut: %s" % control.text)
			if not control.get_viewport_rect().encloses(place):
				found.append("off the screen: %s" % control.text)
			for other: Control in places:
				if places[other].intersects(place) and not other.is_ancestor_of(control):
					found.append("%s over %s" % [control.text, other.text])
			places[control] = place
	return found


## What scrolls, and what is printed on a card or a key, is meant to be partly covered.
static func _is_in_view(control: Control) -> bool:
	var node: Node = control
	while node:
		if node is Card or node is Prompt or (node is Control and node.clip_contents):
			return false
		node = node.get_parent()
	return control.is_visible_in_tree()


static func _letters_of(control: Control) -> Rect2:
	var bounds := Rect2(Vector2.ZERO, control.size)
	if control is Label:
		bounds = control.get_character_bounds(0)
		for letter: int in control.text.length():
			var next: Rect2 = control.get_character_bounds(letter)
			bounds = bounds.merge(next) if next.has_area() else bounds
	return bounds.grow(-SLACK).abs()


static func _is_cut(control: Control) -> bool:
	if control.autowrap_mode != TextServer.AUTOWRAP_OFF:
		return control is Label and control.get_visible_line_count() < control.get_line_count()
	var font_size := control.get_theme_font_size(&"font_size")
	var font := control.get_theme_font(&"font")
	var whole := font.get_multiline_string_size(
		control.text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size
	)
	return whole.x > control.size.x + 1.0
