class_name LevelTile
extends Button
## A computer player on the set-up screen. Each press moves him on to the next level.

const UNLIT := Color(0.1, 0.06, 0.15, 0.6)

## The id of his level.
var level: String:
	get:
		return _levels[_index]

var _levels: Array = []
var _index: int = 0


## Shows [param player] at [param chosen] of [param levels], or else at his own.
func seat(player: Dictionary, levels: Array, chosen: Variant) -> void:
	_levels = levels
	_index = levels.find(chosen if chosen in levels else player.bot)
	%Portrait.character = player.character
	%Name.text = player.name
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
