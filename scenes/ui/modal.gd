class_name Modal
extends Control
## Base of every overlay: dims the screen, and keeps focus and input to itself until closed.
##
## Open one with [code]Stage.open[/code]. It runs while the tree is paused. A script that
## overrides [method _unhandled_input] ends it with [code]super(event)[/code].

## Emitted once, when the overlay has closed and the focus is back where it was.
signal closed

const GROUP := &"modals"
const DIM := Color(0.07, 0.04, 0.1, 0.74)
const OPEN_SECONDS := 0.2

## The heading on the board, if the scene has one.
@export var title: String = "":
	set(value):
		title = value
		if is_node_ready():
			_show_title()
## The control focused on opening. By default, the first that can be.
@export var first_focus: Control
## Whether ui_cancel closes the overlay.
@export var cancellable: bool = true
## The input action that opens the overlay, if the same one should close it.
@export var toggle_action: StringName = &""

var _focus_outside: Control
var _focus_inside: Control
## How far the board has grown as it opens.
var _growth: float = 1.0:
	set(value):
		_growth = value
		_fit()


# Unlike _ready, this runs as well as an inheriting script's own.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			process_mode = Node.PROCESS_MODE_ALWAYS
			_focus_outside = get_viewport().gui_get_focus_owner()
			add_to_group(GROUP)
		NOTIFICATION_READY:
			get_viewport().gui_release_focus()
			get_viewport().gui_focus_changed.connect(_on_focus_changed)
			_show_title()
			_appear()
			_take_focus.call_deferred()
		NOTIFICATION_DRAW:
			draw_rect(Rect2(Vector2.ZERO, size), DIM)


func _unhandled_input(event: InputEvent) -> void:
	if not is_on_top():
		return
	get_viewport().set_input_as_handled()
	if toggle_action and event.is_action_pressed(toggle_action):
		close()
	elif cancellable and event.is_action_pressed(&"ui_cancel"):
		Sound.play(&"ui_back")
		close()
	elif Focus.is_navigation(event):
		_take_focus()


## Closes and frees the overlay.
func close() -> void:
	if not is_in_group(GROUP):
		return
	remove_from_group(GROUP)
	hide()
	if is_instance_valid(_focus_outside) and Focus.can_take(_focus_outside):
		_focus_outside.grab_focus()
	queue_free()
	closed.emit()


## Whether this is the overlay that the player is using.
func is_on_top() -> bool:
	return is_in_group(GROUP) and get_tree().get_nodes_in_group(GROUP).back() == self


func _show_title() -> void:
	accessibility_name = title
	var heading := get_node_or_null(^"Centre/Board/Content/Title") as Label
	if heading:
		heading.text = title
		heading.visible = not title.is_empty()


func _appear() -> void:
	Sound.play(&"ui_open")
	var tween := create_tween().set_parallel().set_ease(Tween.EASE_OUT)
	modulate.a = 0.0
	tween.tween_property(self, ^"modulate:a", 1.0, OPEN_SECONDS / 2.0)
	var centre := get_node_or_null(^"Centre") as Control
	if not centre:
		return
	centre.resized.connect(_fit)
	resized.connect(_fit)
	_growth = 1.0 if Prefs.reduced_motion else 0.88
	tween.tween_property(self, ^"_growth", 1.0, OPEN_SECONDS).set_trans(Tween.TRANS_BACK)


## Long words or large text shrink the board, rather than push its buttons off the screen.
func _fit() -> void:
	var centre: Control = $Centre
	var room := size.max(Vector2.ONE) / centre.size.max(Vector2.ONE)
	centre.scale = Vector2.ONE * _growth * minf(1.0, minf(room.x, room.y))


func _take_focus() -> void:
	if is_inside_tree() and is_on_top() and not get_viewport().gui_get_focus_owner():
		Focus.take(self, _focus_inside if is_instance_valid(_focus_inside) else first_focus)


func _on_focus_changed(control: Control) -> void:
	if is_ancestor_of(control):
		_focus_inside = control
	elif is_inside_tree() and is_on_top():
		# The scene beneath has moved on; it gets this focus when the overlay closes.
		_focus_outside = control
		_reclaim_focus.call_deferred()


func _reclaim_focus() -> void:
	if is_inside_tree() and is_on_top():
		get_viewport().gui_release_focus()
		_take_focus()
