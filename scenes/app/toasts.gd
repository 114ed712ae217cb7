class_name Toasts
extends VBoxContainer
## The stack of notices. The overflow waits its turn, and Back dismisses the first that stays.
##
## They hang from the top right corner, unless the screen shows Controls of the group
## "notice_shelf". Then they stand on the highest, clear of what the screen has in its corner.

const SHELF := &"notice_shelf"
const MOST_SHOWN := 3
const MOST_QUEUED := 12

@export var toast_scene: PackedScene

var _shown: Dictionary[String, Toast] = {}
## Whether each is lasting, by its words, in order.
var _queued: Dictionary[String, bool] = {}

@onready var _usual_top := position.y


func _process(_delta: float) -> void:
	if _shown.is_empty():
		return
	var floor_y := INF
	for shelf: Control in get_tree().get_nodes_in_group(SHELF):
		if shelf.is_visible_in_tree() and not get_tree().has_group(Modal.GROUP):
			floor_y = minf(floor_y, shelf.global_position.y)
	size.y = 0.0
	position.y = maxf(0.0, floor_y - size.y) if is_finite(floor_y) else _usual_top


func _input(event: InputEvent) -> void:
	var line := get_viewport().gui_get_focus_owner() as LineEdit
	if not event.is_action_pressed(&"ui_cancel") or (line and line.is_editing()):
		return
	for toast: Toast in _shown.values():
		if toast.waits:
			get_viewport().set_input_as_handled()
			Sound.play(&"ui_back")
			toast.dismiss()
			return


## Queues a notice, unless the same words are already up or queued.
func add(text: String, lasting: bool) -> void:
	if text not in _shown and text not in _queued and _queued.size() < MOST_QUEUED:
		_queued[text] = lasting
		_show_next()


## A passing notice would be stale by the time a full stack had been dismissed, so one may join it.
func _show_next() -> void:
	for text: String in _queued.keys():
		var all_wait := _shown.values().all(func(toast: Toast) -> bool: return toast.waits)
		if _shown.size() < MOST_SHOWN or (all_wait and not _queued[text]):
			_show(text)


func _show(text: String) -> void:
	var toast: Toast = toast_scene.instantiate()
	add_child(toast)
	toast.gone.connect(_retire.bind(text))
	toast.appear(text, _queued[text])
	_shown[text] = toast
	_queued.erase(text)


func _retire(text: String) -> void:
	_shown[text].queue_free()
	_shown.erase(text)
	_show_next()
