@tool
class_name ArenaCheck
extends RefCounted
## Says what is miswired in an arena: for the editor's warnings, and for the game's fallback.

## The children that every arena needs, with their classes.
const NEEDED: Dictionary[String, String] = {
	"Backdrop": "Polygon2D",
	"Table": "Polygon2D",
	"Ground": "Polygon2D",
	"Doors": "Node2D",
	"Props": "Node2D",
	"Seats": "Node2D",
	"RoyalMark": "Marker2D",
}
## The size that each still picture fills.
const PICTURES: Dictionary[String, Vector2] = {
	"Backdrop": Vector2(1740, 780),
	"Table": Vector2(1740, 610),
}
## How far outside the ground a door may be, in pixels.
const DOOR_REACH: float = 60.0
const BASE_SCENE: String = "res://scenes/arenas/base_arena.tscn"


## Everything that makes [param arena] unplayable, a sentence each.
static func faults(arena: Arena) -> PackedStringArray:
	var found := PackedStringArray()
	for path: String in NEEDED:
		if not arena.has_node(path) or not arena.get_node(path).is_class(NEEDED[path]):
			found.append(arena.tr("It needs a %s named %s.") % [NEEDED[path], path])
	if not found.is_empty():
		return found
	for path: String in PICTURES:
		if arena.get_node(path).texture == null:
			found.append(arena.tr("%s needs a Texture.") % path)
	if Geometry2D.triangulate_polygon(arena.ground()).is_empty():
		found.append(arena.tr("Ground needs three or more corners, and sides that do not cross."))
	if arena.doors().is_empty():
		found.append(arena.tr("Doors needs at least one Marker2D."))
	for seat: String in Arena.seat_names(1) + Arena.seat_names(Arena.MOST_OPPONENTS):
		if arena.get_node_or_null("Seats/" + seat) is not Marker2D:
			found.append(arena.tr("Seats needs a Marker2D named %s.") % seat)
	for index: int in arena.stories.size():
		if not GoblinStory.is_story(arena.stories[index]):
			found.append(arena.tr("Stories, item %d, must extend GoblinStory.") % index)
	return found


## The faults, and then what the game can live with but a designer would want to know.
static func warnings(arena: Arena) -> PackedStringArray:
	if arena.scene_file_path == BASE_SCENE:
		return []
	var found := faults(arena)
	if found.is_empty():
		found = _misplaced(arena) + _misfit_pictures(arena)
	return found + _unset(arena) + _bad_entrances(arena)


static func _unset(arena: Arena) -> PackedStringArray:
	var found := PackedStringArray()
	var path := arena.scene_file_path
	if path != Arenas.scene_path(path.get_base_dir().get_file()):
		found.append("Save it as %s, or the game will not find it." % Arenas.scene_path("NAME"))
	if arena.title.strip_edges().is_empty():
		found.append("Set Title. Until then the picker shows the folder's name.")
	if arena.thumbnail == null:
		found.append("Set Thumbnail. The preview (F6) can take one.")
	if arena.music == null:
		found.append("Set Music, or the arena has no tune.")
	return found


static func _misplaced(arena: Arena) -> PackedStringArray:
	var found := PackedStringArray()
	for node: Node2D in [arena, arena.get_node("Props"), arena.get_node("Seats")]:
		if not node.transform.is_equal_approx(Transform2D.IDENTITY):
			found.append("Reset the Transform of %s, and move its children instead." % node.name)
	for door: Vector2 in arena.doors():
		if not _is_near(door, arena.ground()):
			found.append("The door at %s is far from Ground." % Vector2i(door.round()))
	for child: Node in arena.get_node("Props").get_children():
		if child is not Sprite2D or child.texture == null:
			found.append("Props/%s must be a Sprite2D with a Texture." % child.name)
	for node: Node2D in arena.props() + [arena.get_node("RoyalMark")]:
		var cover := ArenaGuides.cover_at(node.position)
		if not cover.is_empty():
			found.append('%s is hidden under "%s".' % [node.name, cover])
	return found


static func _is_near(point: Vector2, outline: PackedVector2Array) -> bool:
	for corner: int in outline.size():
		var side := Geometry2D.get_closest_point_to_segment(
			point, outline[corner - 1], outline[corner]
		)
		if side.distance_to(point) <= DOOR_REACH:
			return true
	return Geometry2D.is_point_in_polygon(point, outline)


static func _misfit_pictures(arena: Arena) -> PackedStringArray:
	var found := PackedStringArray()
	for path: String in PICTURES:
		var picture: Polygon2D = arena.get_node(path)
		var size := picture.texture.get_size() / picture.texture_scale
		if size.round() != PICTURES[path]:
			var text := "%s's Texture covers %dx%d, not %dx%d. Resize it, or set its Scale."
			found.append(text % [path, size.x, size.y, PICTURES[path].x, PICTURES[path].y])
	return found


static func _bad_entrances(arena: Arena) -> PackedStringArray:
	var found := PackedStringArray()
	for index: int in arena.entrances.size():
		var scene := arena.entrances[index]
		var root: Node = scene.instantiate() if scene != null else null
		var problems: PackedStringArray = ["It must be a scene that inherits entrance.tscn."]
		if root is Entrance:
			problems = root.problems()
		for problem: String in problems:
			found.append("Entrances, item %d: %s" % [index, problem])
		if root != null:
			root.free()
	return found
