extends Polygon2D
## An arena's table. Only its far rim has anything behind it, so in the game the rest is split off
## and drawn without blending, which a software renderer does much faster.

@export var backdrop: Polygon2D


func _ready() -> void:
	if backdrop == null:
		return
	var room := transform.affine_inverse() * backdrop.transform * backdrop.polygon
	var rims := Geometry2D.intersect_polygons(polygon, room)
	var tops := Geometry2D.clip_polygons(polygon, room)
	if rims.size() != 1 or tops.size() != 1:
		return
	var top := Polygon2D.new()
	top.texture = texture
	top.texture_offset = texture_offset
	top.texture_scale = texture_scale
	top.material = backdrop.material
	top.polygon = tops[0]
	polygon = rims[0]
	add_child(top)
