class_name Kept
## Loads what is wanted again and again in the middle of play, and keeps it.
##
## Godot forgets a resource as soon as nothing holds it, and a node does not hold the scene that it
## came from. So a plain load() would read the card's scene from disk for every card dealt.

static var _resources: Dictionary[String, Resource] = {}


static func resource(path: String) -> Resource:
	if path not in _resources:
		_resources[path] = load(path)
	return _resources[path]


## A new instance of the scene at [param path].
static func instance(path: String) -> Node:
	return (resource(path) as PackedScene).instantiate()
