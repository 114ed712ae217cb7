extends RefCounted
## Finds the words on a screen that are cut short, off the screen, or under other words or a panel.

## Letters leave at least this many pixels of their line empty.
const SLACK := 4.0
## How far the words in a list that scrolls may reach above and below it.
const FAR := 1e6

var faults: Array[String] = []
## The files of the scenes that are in view.
var scenes: Dictionary[String, bool] = {}

## The part of the screen that each label's or button's letters take, and that each panel does.
var _words: Dictionary[Control, Rect2] = {}
var _panels: Dictionary[Control, Rect2] = {}


func _init(screen: Node) -> void:
	var window := screen.get_viewport().get_visible_rect()
	_visit(screen, window, window)
	for panel: Control in _panels:
		for words: Control in _words:
			if _panels[panel].intersects(_words[words]) and _lies_over(panel, words):
				faults.append("%s lies over %s" % [screen.get_path_to(panel), _quote(words)])


## [param window] is what its parents leave in sight, and [param reach] is that with scrolling.
func _visit(node: Node, window: Rect2, reach: Rect2) -> void:
	if node.get(&"visible") == false or (node is CanvasItem and node.modulate.a == 0.0):
		return
	if node.scene_file_path:
		scenes[node.scene_file_path] = true
	if node is Prompt or node is SubViewport or node is Crowd:
		return
	if node is Control:
		var rect: Rect2 = node.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, node.size)
		if (node is Label or node is Button) and node.text:
			_read(node, window, reach)
		if _is_opaque(node):
			_panels[node as Control] = rect.grow(-SLACK).abs().intersection(window)
		if node.clip_contents:
			window = window.intersection(rect)
			reach = window.grow_individual(0, FAR, 0, FAR) if node is ScrollContainer else window
	for child: Node in node.get_children():
		# What is printed on a card is a picture, and is meant to be partly covered.
		if not (node is Card and child.owner == node):
			_visit(child, window, reach)


func _read(words: Control, window: Rect2, reach: Rect2) -> void:
	var place := words.get_global_transform_with_canvas() * _letters_of(words)
	if _is_cut(words):
		faults.append("%s is cut short" % _quote(words))
	var is_on_another_page := window != words.get_viewport_rect() and not window.intersects(place)
	if not reach.encloses(place) and not is_on_another_page:
		faults.append("%s is partly out of sight" % _quote(words))
	place = place.intersection(window)
	for other: Control in _words:
		if _words[other].intersects(place) and _overlap(words, other):
			faults.append("%s overlaps %s" % [_quote(words), _quote(other)])
	_words[words] = place


## Compares them square to [param words], since words on a fanned card are tilted.
static func _overlap(words: Control, other: Control) -> bool:
	var to_words := words.get_global_transform_with_canvas().affine_inverse()
	var letters := to_words * other.get_global_transform_with_canvas() * _letters_of(other)
	return letters.intersects(_letters_of(words)) and not other.is_ancestor_of(words)


static func _lies_over(panel: Control, words: Control) -> bool:
	if panel == words or panel.is_ancestor_of(words) or words.is_ancestor_of(panel):
		return false
	var depths := [_depth_of(panel), _depth_of(words)]
	return panel.is_greater_than(words) if depths[0] == depths[1] else depths[0] > depths[1]


## Its canvas layer and its z-index, which decide what is drawn over what.
static func _depth_of(item: CanvasItem) -> Vector2i:
	var layer := item.get_canvas_layer_node()
	var depth := Vector2i(layer.layer if layer else 0, 0)
	while item:
		depth.y += item.z_index
		item = item.get_parent() as CanvasItem if item.z_as_relative else null
	return depth


static func _quote(words: Control) -> String:
	return '"%s"' % words.text.left(40)


static func _is_opaque(control: Control) -> bool:
	if control is Button:
		return not control.flat and control.get_theme_stylebox(&"normal") is not StyleBoxEmpty
	return control is PanelContainer and control.get_theme_stylebox(&"panel") is not StyleBoxEmpty


## A button, and a label of several lines, is taken to fill its width.
static func _letters_of(control: Control) -> Rect2:
	var letters := Rect2(Vector2.ZERO, control.size)
	if control is Label:
		var first: Rect2 = control.get_character_bounds(0)
		var last: Rect2 = control.get_character_bounds(control.text.length() - 1)
		letters = first.merge(last) if last.has_area() else first
		if control.get_line_count() > 1:
			letters = Rect2(0.0, letters.position.y, control.size.x, letters.size.y)
	return letters.grow(-SLACK).abs()


static func _is_cut(control: Control) -> bool:
	if control.autowrap_mode != TextServer.AUTOWRAP_OFF:
		return control is Label and control.get_visible_line_count() < control.get_line_count()
	var font_size := control.get_theme_font_size(&"font_size")
	var font := control.get_theme_font(&"font")
	var whole := font.get_multiline_string_size(
		control.text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size
	)
	return whole.x > control.size.x + 1.0
