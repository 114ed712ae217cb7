class_name Presenter
extends Node
## Stages one part of a match, such as the sacks, so that the screen's own script stays short.
##
## As a child of a [MatchScreen] it is sent every beat for which it has a
## [code]_show_T(event, seconds)[/code], after the screen, and every view and decision.

@onready var screen: MatchScreen = get_parent()


## Called once the Kings are seated.
func _seat_players() -> void:
	pass


## Draws its part as [param _view] says, at once.
func _settle(_view: Dictionary) -> void:
	pass


## Lets the player answer its part of [param _decision].
func _offer(_decision: Dictionary) -> void:
	pass


## Takes back whatever [method _offer] showed.
func _withdraw() -> void:
	pass
