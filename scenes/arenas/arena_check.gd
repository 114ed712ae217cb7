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


## Everything that makes [param arena] unplayable, a sentence each.
static func faults(arena: Arena) -> PackedStringArray:
	var found := PackedStringArray()
	for path: String in NEEDED:
		if not arena.has_node(path) or not arena.get_node(path).is_class(NEEDED[path]):
			found.append(arena.tr("It needs a %s named %s.") % [NEEDED[path], path])
	return found
