@tool
class_name Arenas
extends RefCounted
## Finds and opens arenas. Every folder here that holds an arena.tscn is one, and so is
## each in an installed pack: there is no list.

const FOLDER: String = "res://scenes/arenas"
const SCENE: String = "arena.tscn"
## The first arena in the picker, and the stand-in for a broken one.
const DEFAULT: String = "tavern"


## Every arena's id, which is its folder's name: the Tavern, then the rest by alphabet.
static func ids() -> PackedStringArray:
	var found := PackedStringArray()
	for entry: String in ResourceLoader.list_directory(FOLDER):
		var id := entry.trim_suffix("/")
		if entry != id and id != DEFAULT and ResourceLoader.exists(scene_path(id)):
			found.append(id)
	for id: String in _packed():
		if id != DEFAULT and not _among(id, found):
			found.append(id)
	found.sort()
	found.insert(0, DEFAULT)
	return found


## What a picker shows of an arena: title, blurb, thumbnail (or null) and accent.
## It reads the scene without building it, so the big pictures are never rasterised.
static func describe(id: String) -> Dictionary:
	var facts := {"title": "", "blurb": "", "thumbnail": null, "accent": Color("f2b93b")}
	var scene := _load(id)
	if scene != null:
		_read_root(scene.get_state(), facts)
	if facts.title.strip_edges().is_empty():
		facts.title = id.capitalize()
	return facts


## A new instance of an arena. If it is missing or miswired you get the Tavern, with the reason
## in [member Arena.fallback_message] for you to show.
static func open(id: String) -> Arena:
	var scene := _load(id)
	var root: Node = Kept.large_scene(scene.resource_path).instantiate() if scene else null
	var fault := _fault(id, root)
	if fault.is_empty():
		return root
	if root != null:
		root.free()
	var tavern: Arena = _load(DEFAULT).instantiate()
	var message := tavern.tr('The arena "%s" cannot be used, so this is the Tavern. %s')
	tavern.fallback_message = message % [id, fault]
	return tavern


## Where the arena with this id is, or would be.
static func scene_path(id: String) -> String:
	return FOLDER.path_join(id).path_join(SCENE)


## The id as its folder spells it, whatever its letter case and stray spaces; empty if unknown.
static func find(id: String) -> String:
	return _among(id, ids())


static func _among(id: String, known: PackedStringArray) -> String:
	if id in known:
		return id
	for candidate: String in known:
		if plain_id(candidate) == plain_id(id):
			return candidate
	return ""


## An id as a pack or an online table has it.
static func plain_id(id: String) -> String:
	return id.strip_edges().to_lower().replace(" ", "_")


static func _packed() -> Dictionary:
	return {} if Engine.is_editor_hint() else Packs.arenas()


## The game's own arena comes first, so no pack replaces one.
static func _load(id: String) -> PackedScene:
	var known := find(id)
	if known.is_empty():
		return null
	var path := scene_path(known)
	return load(path if ResourceLoader.exists(path) else _packed()[known]) as PackedScene


static func _fault(id: String, root: Node) -> String:
	if find(id).is_empty():
		return TranslationServer.translate("The arenas are: %s.") % ", ".join(ids())
	if root == null:
		return TranslationServer.translate("Its scene does not load.")
	if root is not Arena:
		return TranslationServer.translate("Its scene does not inherit base_arena.tscn.")
	return " ".join(ArenaCheck.faults(root))


## Overwrites [param facts] with the root's properties, those of inherited scenes first.
static func _read_root(state: SceneState, facts: Dictionary) -> void:
	if state.get_base_scene_state() != null:
		_read_root(state.get_base_scene_state(), facts)
	for index: int in state.get_node_property_count(0):
		var property := String(state.get_node_property_name(0, index))
		if property in facts:
			facts[property] = state.get_node_property_value(0, index)
