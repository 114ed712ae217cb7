class_name OpponentPicker
extends VBoxContainer
## A row of living portraits to choose an opponent from, and a line on how the chosen one plays.

## Emitted when the player has picked another opponent.
signal picked(id: String)

const TILE := preload("res://scenes/menus/opponent_tile.tscn")

## The id of the chosen personality.
var chosen: String = ""

var _tiles: Dictionary[String, Button] = {}


func _ready() -> void:
	var group := ButtonGroup.new()
	for personality: Dictionary in Menus.entries("personality"):
		var tile: Button = TILE.instantiate()
		tile.button_group = group
		tile.accessibility_name = tr(personality.name)
		tile.accessibility_description = tr(personality.description)
		tile.get_node(^"%Portrait").character = personality.character
		tile.get_node(^"%Name").text = personality.name
		tile.toggled.connect(_on_tile_toggled.bind(personality))
		%Tiles.add_child(tile)
		_tiles[personality.id] = tile


## Picks the opponent [param id], or the first if there is no such one.
func choose(id: String) -> void:
	_tiles.get(id, _tiles.values()[0]).button_pressed = true


func _on_tile_toggled(on: bool, personality: Dictionary) -> void:
	if not on:
		return
	chosen = personality.id
	%Epithet.text = personality.epithet
	%Description.text = personality.description
	_tiles[chosen].get_node(^"%Portrait").act(&"gloat")
	picked.emit(chosen)
