class_name ArenaPicker
extends VBoxContainer
## A picture of the chosen arena, and a stepper through all of them.

## Emitted with a translated line on the arena that the player has come to.
signal explained(help: String)

## The chosen arena's id.
var chosen: String:
	get:
		return Arenas.plain_id(_ids[_stepper.index])

var _ids := PackedStringArray([Arenas.DEFAULT])
var _facts: Array[Dictionary] = []

@onready var _stepper: OptionRow = $Stepper


func _ready() -> void:
	_list(Arenas.DEFAULT)
	Packs.changed.connect(_on_packs_changed)


## Picks the arena [param id], or the first if there is no such one.
func choose(id: String) -> void:
	_stepper.index = maxi(0, _ids.find(Arenas.find(id)))
	_show_chosen()


func _list(wanted: String) -> void:
	var titles := PackedStringArray()
	_ids = Arenas.ids()
	_facts.clear()
	for id: String in _ids:
		_facts.append(Arenas.describe(id))
		titles.append(_facts[-1].title)
	_stepper.choices = titles
	choose(wanted)


func _show_chosen() -> void:
	%Picture.texture = _facts[_stepper.index].thumbnail
	%Border.border_color = _facts[_stepper.index].accent
	_stepper.accessibility_description = tr(_facts[_stepper.index].blurb)


func _explain() -> void:
	explained.emit(_stepper.accessibility_description)


func _on_packs_changed() -> void:
	_list(chosen)


func _on_stepped() -> void:
	_show_chosen()
	_explain()
