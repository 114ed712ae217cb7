class_name WarmUp
extends Node2D
## Draws a screen's pictures and materials once behind the curtain, each as a dot, and then goes.
##
## Godot paints an SVG and compiles a shader when it is first drawn. In the middle of a match that
## would hold up a frame: the goblins' sheet alone takes as long as several.

const DOT := Vector2.ONE
const FRAMES := 2

var _pictures: Dictionary[Texture2D, bool] = {}
var _materials: Dictionary[Material, bool] = {}


## Readies all that [param screen] holds, hidden or not, and the scenes and pictures that it will
## bring on later, from their [param paths].
static func begin(screen: Node, paths: Array) -> void:
	if DisplayServer.get_name() == "headless":
		return
	var warm_up := WarmUp.new()
	warm_up._collect(screen)
	for path: String in paths:
		warm_up._collect_resource(Kept.resource(path))
	screen.add_child(warm_up)


func _ready() -> void:
	position = get_viewport().canvas_transform.affine_inverse() * DOT
	for used: Material in _materials:
		var dot := ColorRect.new()
		dot.size = DOT
		dot.material = used
		add_child(dot)
	for frame: int in FRAMES:
		await get_tree().process_frame
	queue_free()


func _draw() -> void:
	for picture: Texture2D in _pictures:
		draw_texture_rect(picture, Rect2(Vector2.ZERO, DOT), false)


func _collect_resource(resource: Resource) -> void:
	if resource is Texture2D:
		_pictures[resource as Texture2D] = true
	elif resource is PackedScene:
		var sample: Node = resource.instantiate()
		_collect(sample)
		sample.free()


func _collect(root: Node) -> void:
	for item: CanvasItem in root.find_children("*", "CanvasItem", true, false):
		if item.get(&"texture") is DPITexture:
			_pictures[item.texture] = true
		if item.material:
			_materials[item.material] = true
