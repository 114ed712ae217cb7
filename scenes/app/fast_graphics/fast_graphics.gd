extends Node
## The Fast Graphics setting, which makes each pixel cheaper and draws fewer of them.
##
## Pictures are not smoothed, the window is drawn small and enlarged, and whatever
## is on the visibility layer "Finery" alone, such as glows and shadows, is left out.

## The index of the layer "Finery".
const FINERY := 1
## Of the designed size. That gives 540 lines, which a 1080p or a 4K screen enlarges evenly.
const MOST_SCALE := 0.75
## The group of the nodes in which a property has been changed.
const CHANGED := "fast_graphics_%s"

@export var plain: Material

var _on: bool = false

@onready var _window: Window = get_window()


func _ready() -> void:
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()


func _follow_prefs() -> void:
	if Prefs.fast_graphics == _on:
		return
	_on = Prefs.fast_graphics
	_window.set_canvas_cull_mask_bit(FINERY, not _on)
	# Such a viewport has 8 bits a colour in place of 10, which are quicker to blend.
	RenderingServer.viewport_set_transparent_background(_window.get_viewport_rid(), _on)
	_limit_pixels()
	if _on:
		_window.find_children("*", "CanvasItem", true, false).map(_simplify)
		get_tree().node_added.connect(_simplify)
		_window.size_changed.connect(_limit_pixels, CONNECT_DEFERRED)
	else:
		get_tree().node_added.disconnect(_simplify)
		_window.size_changed.disconnect(_limit_pixels)
		_restore(&"material", null)
		_restore(&"texture_filter", CanvasItem.TEXTURE_FILTER_PARENT_NODE)


## Only the renderer is told of the smaller picture, so layout and input go on as they were.
func _limit_pixels() -> void:
	var stretch := _window.get_stretch_transform()
	var share := minf(1.0, MOST_SCALE / stretch.get_scale().y) if _on else 1.0
	_window.oversampling_override = MOST_SCALE if share < 1.0 else 0.0
	var viewport := _window.get_viewport_rid()
	var pixels := Vector2i((_window.size * share).round())
	RenderingServer.viewport_set_size(viewport, pixels.x, pixels.y)
	RenderingServer.viewport_set_global_canvas_transform(
		viewport, stretch.scaled(Vector2.ONE * share)
	)


## Text stays smooth, or its thin strokes would vanish. Panels and buttons keep Godot's shader,
## since only that can leave out the middle of a focus ring.
func _simplify(node: Node) -> void:
	var is_picture := node is Sprite2D or node is Polygon2D or node is TextureRect
	if is_picture and node.texture_filter == CanvasItem.TEXTURE_FILTER_PARENT_NODE:
		_change(node, &"texture_filter", CanvasItem.TEXTURE_FILTER_NEAREST)
	if (is_picture or node is Node2D or node is Label) and node.material == null:
		_change(node, &"material", plain)


func _change(node: Node, property: StringName, value: Variant) -> void:
	node.set(property, value)
	node.add_to_group(CHANGED % property)


func _restore(property: StringName, value: Variant) -> void:
	for node: Node in get_tree().get_nodes_in_group(CHANGED % property):
		node.set(property, value)
		node.remove_from_group(CHANGED % property)
