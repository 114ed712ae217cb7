class_name Toasts
extends VBoxContainer
## The stack of notices. Each stays long enough to be read; the overflow waits its turn.

const MOST_SHOWN := 3
const MOST_WAITING := 12
const MOST_LETTERS := 400
const LEAST_SECONDS := 3.0
const SECONDS_PER_LETTER := 0.06
const FADE_SECONDS := 0.2

@export var toast_scene: PackedScene

var _shown: Array[String] = []
var _waiting: Array[String] = []


## Queues a notice, unless the same words are already up or waiting.
func add(text: String) -> void:
	if text in _shown or text in _waiting or _waiting.size() >= MOST_WAITING:
		return
	_waiting.append(text)
	_show_next()


func _show_next() -> void:
	if _waiting.is_empty() or _shown.size() >= MOST_SHOWN:
		return
	var text: String = _waiting.pop_front()
	_shown.append(text)
	var toast: Control = toast_scene.instantiate()
	add_child(toast)
	var label: Label = toast.get_node(^"%Text")
	label.text = text if text.length() <= MOST_LETTERS else text.left(MOST_LETTERS) + "…"
	Sound.play(&"notice")
	toast.modulate.a = 0.0
	var life := toast.create_tween()
	life.tween_property(toast, ^"modulate:a", 1.0, FADE_SECONDS)
	life.tween_interval(LEAST_SECONDS + SECONDS_PER_LETTER * label.text.length())
	life.tween_property(toast, ^"modulate:a", 0.0, FADE_SECONDS)
	life.tween_callback(_retire.bind(toast, text))


func _retire(toast: Control, text: String) -> void:
	toast.queue_free()
	_shown.erase(text)
	_show_next()
