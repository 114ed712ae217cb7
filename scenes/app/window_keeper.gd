class_name WindowKeeper
extends Node
## Makes the window match the display settings, and remembers what the player does to it.

const LEAST_SIZE := Vector2i(640, 360)
## The longest wait for a window manager to enter or leave fullscreen. It may also refuse.
const PATIENCE_MSEC := 10_000

var _fullscreen: bool = false
var _size := Vector2i(
	ProjectSettings.get_setting("display/window/size/viewport_width"),
	ProjectSettings.get_setting("display/window/size/viewport_height"),
)
var _vsync: bool = true
var _frame_cap: int = 0
## Whether the latest resizes are of our own making, and so not the player's choice.
var _ours: bool = true
## The size at which the window last came to rest.
var _resting_size: Vector2i
var _resize_due: bool = false
var _patient_until: int = 0

@onready var _window: Window = get_window()
@onready var _settle: Timer = $Settle


## [param wanted], shrunk in proportion until it fits in [param room].
static func fit(wanted: Vector2i, room: Vector2i) -> Vector2i:
	var ratio := minf(1.0, minf(float(room.x) / wanted.x, float(room.y) / wanted.y))
	return Vector2i((wanted * ratio).round()).max(LEAST_SIZE)


func _ready() -> void:
	if DisplayServer.get_name() == "headless" or Engine.get_write_movie_path():
		return
	if _window.size != _size and fit(_size, _room()) == _size:
		# The screen did not force this size, so the command line chose it for this launch.
		_size = Prefs.window_size
	_window.min_size = LEAST_SIZE
	_window.size_changed.connect(_settle.start)
	Prefs.changed.connect(_apply)
	_settle.start()
	_apply()
	_name_window()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_name_window()


func _shortcut_input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if key and key.pressed and not key.echo and key.keycode == KEY_F11:
		get_viewport().set_input_as_handled()
		var wanted := not Prefs.fullscreen
		Prefs.preview({"fullscreen": wanted})
		Prefs.store(&"fullscreen", wanted)


func _apply() -> void:
	if Prefs.vsync != _vsync:
		_vsync = Prefs.vsync
		var mode := DisplayServer.VSYNC_ENABLED if _vsync else DisplayServer.VSYNC_DISABLED
		DisplayServer.window_set_vsync_mode(mode)
	if Prefs.frame_cap != _frame_cap:
		_frame_cap = Prefs.frame_cap
		Engine.max_fps = _frame_cap
	if Prefs.fullscreen == _fullscreen and Prefs.window_size == _size:
		return
	# A window manager restores its own idea of the size some time after fullscreen ends.
	_resize_due = not Prefs.fullscreen and (_resize_due or _is_fullscreen())
	if Prefs.fullscreen != _fullscreen:
		_patient_until = Time.get_ticks_msec() + PATIENCE_MSEC
	_fullscreen = Prefs.fullscreen
	_size = Prefs.window_size
	_ours = true
	_settle.start()
	_window.mode = Window.MODE_FULLSCREEN if _fullscreen else Window.MODE_WINDOWED
	if not _fullscreen and not _resize_due:
		_resize()


## A debug build of the engine adds " (DEBUG)" as it starts, and at each change of language.
func _name_window() -> void:
	var title: String = ProjectSettings.get_setting("application/config/name")
	DisplayServer.window_set_title.call_deferred(title)


func _resize() -> void:
	var room := _room()
	var fitted := fit(_size, room)
	if fitted != _window.size:
		var corner := DisplayServer.screen_get_usable_rect(_window.current_screen).position
		var inset := _window.position - _window.get_position_with_decorations()
		_window.size = fitted
		_window.position = corner + Vector2i((room - fitted) / 2.0) + inset


## The largest size at which the window and its frame fit on the screen.
func _room() -> Vector2i:
	var frame := (_window.get_size_with_decorations() - _window.size).max(Vector2i.ZERO)
	return DisplayServer.screen_get_usable_rect(_window.current_screen).size - frame


func _is_fullscreen() -> bool:
	return _window.mode in [Window.MODE_FULLSCREEN, Window.MODE_EXCLUSIVE_FULLSCREEN]


## Whether a change to or from fullscreen has been asked for and has not yet happened.
func _awaits_window_manager() -> bool:
	var fills_screen := _window.size == DisplayServer.screen_get_size(_window.current_screen)
	var is_done := fills_screen == _fullscreen and _is_fullscreen() == _fullscreen
	return not is_done and Time.get_ticks_msec() < _patient_until


func _on_settled() -> void:
	if _awaits_window_manager():
		_settle.start()
		return
	_patient_until = 0
	if _resize_due:
		_resize_due = false
		_settle.start()
		_resize()
		return
	var by_player := not _ours and _window.size != _resting_size
	_ours = false
	_resting_size = _window.size
	if by_player and _is_fullscreen() != _fullscreen:
		_fullscreen = _is_fullscreen()
		Prefs.store(&"fullscreen", _fullscreen)
	elif by_player and _window.mode == Window.MODE_WINDOWED:
		_size = _window.size.max(LEAST_SIZE)
		Prefs.store(&"window_size", _size)
