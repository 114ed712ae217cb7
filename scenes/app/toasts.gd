class_name Toasts
extends VBoxContainer
## The stack of notices. The overflow waits its turn, and Back dismisses the first that stays.

const MOST_SHOWN := 3
const MOST_QUEUED := 12

@export var toast_scene: PackedScene

var _shown: Dictionary[String, Toast] = {}
## Whether each is lasting, by its words, in order.
var _queued: Dictionary[String, bool] = {}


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
