class_name EntranceStage
extends Node2D
## Keeps one entrance for each rank that has one, and plays it here. Put it at the royal's mark.

## Emitted when an entrance is left out, with the reason in words.
signal refused(reason: String)

## Each folder in here may hold an entrance: a scene with the folder's name.
@export_dir var folder: String = "res://scenes/entrances"

## Every scene tried so far, with its one instance; null for a broken one.
var _pool: Dictionary[PackedScene, Entrance] = {}
var _usual: Dictionary[int, Entrance] = {}
var _overrides: Dictionary[int, Entrance] = {}
var _playing: Entrance


func _ready() -> void:
	var scenes: Array[PackedScene] = []
	for entry: String in _listing(folder):
		if entry.ends_with("/"):
			scenes.append_array(_scenes_in(folder.path_join(entry)))
	_usual = _by_rank(scenes)
	# A pack's royals take the place of the usual ones. Of two packs, the first by id wins.
	var packed: Dictionary[int, Entrance] = {}
	for paths: Array in Packs.entrances():
		packed.merge(_by_rank(_load_all(paths)))
	_usual.merge(packed, true)


## Puts an arena's own [param scenes] before the usual ones, in place of any given earlier.
func override(scenes: Array[PackedScene]) -> void:
	skip()
	_overrides = _by_rank(scenes)


## Whether a claim of [param rank] brings anyone on.
func answers(rank: int) -> bool:
	return _overrides.has(rank) or _usual.has(rank)


## Plays the entrance of a claimed [param rank], if it has one, within [param seconds].
func announce(rank: int, seconds: float = INF) -> void:
	skip()
	_playing = _overrides.get(rank, _usual.get(rank))
	if _playing and seconds > 0.0:
		_playing.play(seconds)


## Ends the entrance that is playing, if one is.
func skip() -> void:
	if _playing:
		_playing.skip()


## The scene named after the folder or, in a copied folder that has none, all of its scenes.
func _scenes_in(path: String) -> Array[PackedScene]:
	var files := Array(_listing(path))
	var namesake := path.trim_suffix("/").get_file() + ".tscn"
	var wanted := [namesake] if namesake in files else files.filter(_is_scene)
	return _load_all(wanted.map(func(file: String) -> String: return path.path_join(file)))


func _is_scene(file: String) -> bool:
	return file.get_extension().to_lower() == "tscn"


func _load_all(paths: Array) -> Array[PackedScene]:
	var scenes: Array[PackedScene] = []
	for path: String in paths:
		var scene := Kept.resource(path) as PackedScene
		if scene:
			scenes.append(scene)
		else:
			_refuse(path, "The scene could not be loaded.")
	return scenes


## Sorted, so that of two entrances for one rank the same is kept on every system.
func _listing(path: String) -> PackedStringArray:
	var entries := ResourceLoader.list_directory(path)
	entries.sort()
	return entries


func _by_rank(scenes: Array[PackedScene]) -> Dictionary[int, Entrance]:
	var found: Dictionary[int, Entrance] = {}
	for scene: PackedScene in scenes:
		if scene and not _pool.has(scene):
			_pool[scene] = _make(scene)
		var entrance: Entrance = _pool[scene] if scene else null
		if entrance and found.get_or_add(entrance.rank, entrance) != entrance:
			var first := found[entrance.rank].scene_file_path
			_refuse(scene.resource_path, "%s already answers rank %d." % [first, entrance.rank])
	return found


func _make(scene: PackedScene) -> Entrance:
	var node := scene.instantiate() if scene.can_instantiate() else null
	var entrance := node as Entrance
	var problems := " ".join(entrance.problems()) if entrance else "It must inherit entrance.tscn."
	if problems.is_empty():
		entrance.hide()
		add_child(entrance)
		return entrance
	if node:
		node.free()
	_refuse(scene.resource_path, problems)
	return null


func _refuse(path: String, why: String) -> void:
	var reason := "The entrance %s is left out. %s" % [path, why]
	print(reason)
	refused.emit(reason)
