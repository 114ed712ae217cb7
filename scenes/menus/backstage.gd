extends Node
## Brings on the title's scenery. At launch it loads a part a frame once the menu is up, so that the
## menu can be used meanwhile, and the lights come up when it is all there.
##
## It does not use a loading thread: in Godot 4.6, collecting one that is only just done can leak.

const SCENERY := "res://scenes/menus/tavern_life.tscn"
const LIGHTS_UP_SECONDS := 0.7
## The menu is drawn this many times before anything is loaded.
const MENU_FRAMES := 2

var _frames: int = 0
var _fade_seconds: float = 0.0
var _parts := PackedStringArray()


func _ready() -> void:
	if not ResourceLoader.has_cached(SCENERY):
		_parts = ResourceLoader.get_dependencies(SCENERY)
		_fade_seconds = LIGHTS_UP_SECONDS


func _process(_delta: float) -> void:
	_frames += 1
	if _parts.is_empty():
		_bring_on()
	elif _frames > MENU_FRAMES:
		Kept.resource(_parts[0].rsplit("::")[-1])  # The path may come after an id and a type.
		_parts.remove_at(0)


func _bring_on() -> void:
	set_process(false)
	var scenery: Node2D = Kept.instance(SCENERY)
	add_child(scenery)
	scenery.modulate = Palette.INK
	create_tween().tween_property(scenery, ^"modulate", Color.WHITE, _fade_seconds)
