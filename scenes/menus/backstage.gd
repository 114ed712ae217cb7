extends Node
## Brings on the title's scenery. At launch it loads on another thread, so that the menu can be
## used at once, and the lights come up when it is there.

const SCENERY := "res://scenes/menus/tavern_life.tscn"
const LIGHTS_UP_SECONDS := 0.7

## Kept between visits, so that only the first one waits.
static var _scenery: PackedScene

var _loading: bool = false
var _fade_seconds: float = 0.0


func _ready() -> void:
	Stage.loading_began.connect(_finish_loading)
	tree_exiting.connect(_finish_loading)


func _process(_delta: float) -> void:
	if _scenery:
		_bring_on()
	elif not _loading:
		_fade_seconds = LIGHTS_UP_SECONDS
		_loading = ResourceLoader.load_threaded_request(SCENERY) == OK
	elif ResourceLoader.load_threaded_get_status(SCENERY) != ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		_finish_loading()


## Waits for the thread. Two threads must not compile the same scripts, nor one outlive the game.
func _finish_loading() -> void:
	if _loading:
		_scenery = ResourceLoader.load_threaded_get(SCENERY)
		_loading = false
		set_process(_scenery != null)


func _bring_on() -> void:
	set_process(false)
	var scenery: Node2D = _scenery.instantiate()
	add_child(scenery)
	scenery.modulate = Palette.INK
	create_tween().tween_property(scenery, ^"modulate", Color.WHITE, _fade_seconds)
