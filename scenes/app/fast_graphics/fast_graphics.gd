extends Node
## The Fast Graphics setting, which makes each pixel cheaper and draws fewer of them.
##
## Pictures are not smoothed, a large window is drawn at the designed size and enlarged, and
## whatever is on the visibility layer "Finery" alone, such as glows and shadows, is left out.

## The index of the layer "Finery".
const FINERY := 1

@export var plain: Material

var _on: bool = false
var _designed_size := Vector2i(
	ProjectSettings.get_setting("display/window/size/viewport_width"),
	ProjectSettings.get_setting("display/window/size/viewport_height"),
)

@onready var _window: Window = get_window()


func _ready() -> void:
	Prefs.changed.connect(_follow_prefs)
	_window.size_changed.connect(_limit_pixels, CONNECT_DEFERRED)
	_follow_prefs()


func _follow_prefs() -> void:
	if Prefs.fast_graphics == _on:
		return
	_on = Prefs.fast_graphics
	_window.set_canvas_cull_mask_bit(FINERY, not _on)
	_window.canvas_item_default_texture_filter = (
		Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
		if _on
		else Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_LINEAR
	)
	# Such a viewport has 8 bits a colour in place of 10, which are quicker to blend.
	RenderingServer.viewport_set_transparent_background(_window.get_viewport_rid(), _on)
	_limit_pixels()
	_window.find_children("*", "CanvasItem", true, false).map(_choose_material)
	if _on:
		get_tree().node_added.connect(_choose_material)
	else:
		get_tree().node_added.disconnect(_choose_material)


func _limit_pixels() -> void:
	var is_large := _window.size.x > _designed_size.x and _window.size.y > _designed_size.y
	_window.content_scale_mode = (
		Window.CONTENT_SCALE_MODE_VIEWPORT
		if _on and is_large
		else Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
	)


## Other Controls keep Godot's shader, since only that can leave out the middle of a focus ring.
func _choose_material(node: Node) -> void:
	if (node is Node2D or node is TextureRect or node is Label) and node.material in [null, plain]:
		node.material = plain if _on else null
