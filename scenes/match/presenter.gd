class_name Presenter
extends Node
## Stages one part of a match, such as the sacks, so that the screen's own script stays short.
##
## As a child of a [MatchScreen] it is sent every beat for which it has a
## [code]_show_T(event, seconds)[/code], after the screen, and every view.

@onready var screen: MatchScreen = get_parent()


## Called once the Kings are seated.
func _seat_players() -> void:
	pass


## Draws its part as [param _view] says, at once.
func _settle(_view: Dictionary) -> void:
	pass
