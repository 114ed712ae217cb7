class_name QrCode
extends Control
## A QR code on white. It is drawn in whole pixels of the screen, so that a camera can read it.

## The white border that a reader needs, in modules.
const QUIET_ZONE := 2

var _picture: ImageTexture


func _draw() -> void:
	if _picture == null:
		return
	var side := minf(size.x, size.y)
	draw_rect(Rect2((size - Vector2(side, side)) / 2.0, Vector2(side, side)), Color.WHITE)
	var zoom := get_viewport().get_oversampling() * get_global_transform().get_scale().x
	var modules := _picture.get_width()
	var module := maxf(1.0, floorf(side * zoom / (modules + 2 * QUIET_ZONE))) / zoom
	var drawn := Vector2.ONE * module * modules
	draw_texture_rect(_picture, Rect2((size - drawn) / 2.0, drawn), false)


## Shows [param rows] of modules, each 1 for dark or 0 for light.
func show_modules(rows: Array) -> void:
	var image := Image.create_empty(rows.size(), rows.size(), false, Image.FORMAT_L8)
	for y: int in rows.size():
		for x: int in rows.size():
			image.set_pixel(x, y, Color.BLACK if rows[y][x] else Color.WHITE)
	_picture = ImageTexture.create_from_image(image)
	queue_redraw()
