class_name ArenaPicker
extends VBoxContainer
## A picture of the chosen arena, and a stepper through all of them.

## Emitted with a translated line on the arena that the player has come to.
signal explained(help: String)

## A thumbnail looks soft when it is stretched to more than this many times its size.
const MOST_STRETCH := 1.3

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
	%Picture.resized.connect(_show_picture)
	get_viewport().size_changed.connect(_show_picture)


## Where the thumbnail at [param path] keeps a larger copy, if it has one. No arena refers to that,
## so it is loaded only by a picker that needs it.
static func large_version_of(path: String) -> String:
	return path.get_basename() + "_large.webp"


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
	_show_picture()
	%Border.border_color = _facts[_stepper.index].accent
	_stepper.accessibility_description = tr(_facts[_stepper.index].blurb)


func _show_picture() -> void:
	var picture: Texture2D = _facts[_stepper.index].thumbnail
	if picture:
		var pixels: Vector2 = %Picture.size * get_viewport().get_final_transform().get_scale()
		var stretch := pixels / picture.get_size()
		var large := large_version_of(picture.resource_path)
		if maxf(stretch.x, stretch.y) > MOST_STRETCH and ResourceLoader.exists(large):
			picture = load(large)
	%Picture.texture = picture


func _explain() -> void:
	explained.emit(_stepper.accessibility_description)


func _on_packs_changed() -> void:
	_list(chosen)


func _on_stepped() -> void:
	_show_chosen()
	_explain()
