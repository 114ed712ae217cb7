class_name LevelTile
extends Button
## A computer player on the set-up screen. Each press moves him on to the next level.

## Emitted when the player wants another King in this seat.
signal swapped

const UNLIT := Color(0.1, 0.06, 0.15, 0.6)

## The id of his level.
var level: String:
	get:
		return _levels[_index]

var _levels: Array = []
var _index: int = 0


## Starts at the level [param chosen], of [param levels].
func offer(levels: Array, chosen: String) -> void:
	_levels = levels
	_index = levels.find(chosen)


func seat(king: Dictionary) -> void:
	if %Name.text != king.name:
		%Portrait.character = king.character
		%Name.text = king.name
	%Swap.accessibility_name = tr("Swap %s for another King") % tr(king.name)
	%Swap.tooltip_text = %Swap.accessibility_name
	_refresh()


func _pressed() -> void:
	_index = (_index + 1) % _levels.size()
	%Portrait.act(&"gloat" if _index > 0 else &"hurt")
	_refresh()


func _refresh() -> void:
	%Level.text = level.capitalize()
	accessibility_name = "%s: %s" % [tr(%Name.text), tr(%Level.text)]
	for crown: Control in %Crowns.get_children():
		crown.modulate = Color.WHITE if crown.get_index() <= _index else UNLIT


func _on_swap_pressed() -> void:
	swapped.emit()
