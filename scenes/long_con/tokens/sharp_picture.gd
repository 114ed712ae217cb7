class_name SharpPicture
extends TextureRect
## Shows an SVG drawn afresh for the size of this control. Scaling one bitmap would make a small
## picture jagged and a large one blurred.

## Pictures are drawn at multiples of this many pixels, so that similar sizes share one.
const STEP := 16.0

static var _copies: Dictionary[String, Texture2D] = {}

@export var drawing: Texture2D:
	set(value):
		drawing = value
		_redraw()


func _ready() -> void:
	resized.connect(_redraw)
	_redraw()


func _redraw() -> void:
	if drawing is not DPITexture or not is_node_ready():
		texture = drawing
		return
	var width := maxf(ceilf(size.x / STEP), 1.0) * STEP
	var key := "%s@%d" % [drawing.resource_path, width]
	if key not in _copies:
		var source := (drawing as DPITexture).get_source()
		_copies[key] = DPITexture.create_from_string(source, width / drawing.get_width())
	texture = _copies[key]
