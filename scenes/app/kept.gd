class_name Kept
## Loads what is wanted again and again in the middle of play, and keeps it.
##
## Godot forgets a resource as soon as nothing holds it, and a node does not hold the scene that it
## came from. So a plain load() would read the card's scene from disk for every card dealt.

const RECENT_SCENES := 5

static var _resources: Dictionary[String, Resource] = {}
static var _recent: Array[PackedScene] = []


static func resource(path: String) -> Resource:
	if path not in _resources:
		_resources[path] = load(path)
	return _resources[path]


## A new instance of the scene at [param path].
static func instance(path: String) -> Node:
	return (resource(path) as PackedScene).instantiate()


## A screen or an arena, or null. Their pictures are large, so only the latest few are kept.
static func large_scene(path: String) -> PackedScene:
	var scene := load(path) as PackedScene
	_recent.erase(scene)
	_recent.push_front(scene)
	_recent.resize(RECENT_SCENES)
	return scene


static func forget() -> void:
	_resources.clear()
	_recent.clear()
