@tool
class_name Pokeable
extends Node2D
## Scenery that answers a click which no card or control took.
##
## It plays the "poke" animation of its AnimationPlayer child, and a sound. Under Reduced Motion
## it lights up for a moment and stays still.

## Emitted after it was poked.
signal poked

const ANIMATION: StringName = &"poke"
const LIT: Color = Color(1.5, 1.4, 1.2)
const LIT_SECONDS: float = 0.5

## Where a click counts, about the origin. The editor outlines it.
@export var area: Rect2 = Rect2(-40.0, -40.0, 80.0, 80.0):
	set(value):
		area = value
		queue_redraw()
## The effect to play: a file's name in assets/sound/effects, without its ending.
@export var sound: StringName = &"boing"

var _light: Tween

@onready var _tint: Color = modulate


func _draw() -> void:
	if Engine.is_editor_hint():
		draw_rect(area, Color.HOT_PINK, false, 2.0)


func _unhandled_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or not click.pressed or click.button_index != MOUSE_BUTTON_LEFT:
		return
	if is_visible_in_tree() and area.has_point(make_input_local(click).position):
		get_viewport().set_input_as_handled()
		poke()


func _get_configuration_warnings() -> PackedStringArray:
	if _player() == null:
		return ['It needs an AnimationPlayer child with an animation named "poke".']
	return []


## Reacts as if clicked.
func poke() -> void:
	Sound.play(sound)
	var player := _player()
	if Prefs.reduced_motion or player == null:
		_light_up()
	else:
		player.stop()
		player.play(ANIMATION)
	poked.emit()


func _player() -> AnimationPlayer:
	for child: Node in get_children():
		if child is AnimationPlayer and child.has_animation(ANIMATION):
			return child
	return null


func _light_up() -> void:
	if _light != null:
		_light.kill()
	_light = create_tween()
	_light.tween_property(self, "modulate", _tint, LIT_SECONDS).from(_tint * LIT)
