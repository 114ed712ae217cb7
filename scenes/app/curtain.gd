class_name Curtain
extends Control
## The velvet curtain that hides a change of scene. With Reduced Motion it fades instead.

## Emitted when the screen is covered.
signal closed
## Emitted when the screen is clear again.
signal opened

var _closing: bool = false

@onready var _player: AnimationPlayer = $AnimationPlayer


## Covers the screen.
func close() -> void:
	_closing = true
	show()
	Sound.play(&"whoosh")
	_player.play(_animation())
	_player.advance(0.0)


## Uncovers the screen.
func open() -> void:
	_closing = false
	_player.play_backwards(_animation())


func _animation() -> StringName:
	return &"fade" if Prefs.reduced_motion else &"draw"


func _on_animation_finished() -> void:
	visible = _closing
	(closed if _closing else opened).emit()
