class_name RunRoom
extends Control
## Base of the rooms that [RunScreen] shows. A room is 1280 by 720, in the middle of the window,
## and its scenery reaches further for windows of other shapes.

## Emitted when the player has picked one of the view's options.
@warning_ignore("unused_signal")  # Each kind of room emits it.
signal chosen(option: Dictionary)

## Whether the hearts, coins, route and build lie over it.
@export var shows_hud: bool = true
## The control focused on arrival. By default, the first that can be.
@export var first_focus: Control

var hud: RunHud
var view: Dictionary = {}


## Called on arrival, and after each choice that leaves the player here.
func show_view(new_view: Dictionary) -> void:
	view = new_view


## Acts out [param option] before it is sent. Returns the seconds that this takes.
func lead_up_to(_option: Dictionary) -> float:
	return 0.0


## Acts out what [param option] has brought about.
func react_to(_option: Dictionary) -> void:
	pass


## Says why [param option] cannot be chosen.
func refuse(option: Dictionary) -> void:
	Stage.notify(RunWords.refusal(option))


## What the coach might explain here, most urgent first: keys of [constant RunHint.SENTENCES].
func topics() -> Array[String]:
	return []


## How many of the view's coins (x) and hearts (y) this room has yet to count out.
func held_back() -> Vector2i:
	return Vector2i.ZERO


## Whether it has finished its show, and offers its choices.
func takes_choices() -> bool:
	return true


func take_focus() -> void:
	Focus.take(self, first_focus)


## The view's options of [param kind].
func options_of(kind: String) -> Array:
	return view.options.filter(func(option: Dictionary) -> bool: return option.kind == kind)
