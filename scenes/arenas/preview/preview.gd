class_name ArenaPreview
extends Node2D
## The workshop's test bench: what an arena or an entrance is shown in when it is run by itself.
##
## A mock table stands in the arena, and buttons play each claim and reaction. No rules run.

const THUMBNAIL: String = "thumbnail.webp"
const THUMBNAIL_SIZE: Vector2i = Vector2i(480, 270)

var _arena: Arena
## The entrance being worked on, if it was one that was run.
var _entrance: Entrance

@onready var _table: MockTable = $MockTable
@onready var _notes: Label = %Notes


func _ready() -> void:
	var notes := ArenaCheck.warnings(_arena)
	var faults := ArenaCheck.faults(_arena)
	if not faults.is_empty():
		notes = faults
		_arena.hide()
		_arena = Arenas.open(Arenas.DEFAULT)
		notes.insert(0, tr("The game would use the Tavern instead."))
	if not _arena.is_inside_tree():
		add_child(_arena)
	_table.set_up(_arena)
	for button: Button in %Claims.get_children():
		button.pressed.connect(_table.claim.bind(button.get_index() + CardNames.LOWEST_RANK))
	%Calm.set_pressed_no_signal(Prefs.reduced_motion)
	%Thumbnail.disabled = _entrance != null or _arena.get_parent() == self
	%Claims.get_child(-2).grab_focus()
	if _entrance != null:
		notes = _entrance.problems()
		if notes.is_empty():
			_rehearse()
	_note("\n".join(notes))


## Joins the tree beside [param subject], an [Arena] or an [Entrance] that is the running scene.
func surround(subject: Node2D) -> void:
	_entrance = subject as Entrance
	_arena = subject as Arena
	if _entrance != null:
		_entrance.hide()
		_arena = Arenas.open(_home_of(_entrance.scene_file_path))
	subject.add_sibling.call_deferred(self)


## The id of the arena whose folder holds [param path], or else the Tavern's.
static func _home_of(path: String) -> String:
	for id: String in Arenas.ids():
		if path.begins_with(Arenas.FOLDER.path_join(id) + "/"):
			return id
	return Arenas.DEFAULT


## Plays the entrance once, and leaves the focus on the button that plays it again.
func _rehearse() -> void:
	_table.entrances.override([load(_entrance.scene_file_path)])
	_table.claim(_entrance.rank)
	%Claims.get_child(_entrance.rank - CardNames.LOWEST_RANK).grab_focus()


func _note(text: String) -> void:
	_notes.text = text
	_notes.get_parent().visible = not text.is_empty()


func _on_poke_pressed() -> void:
	_arena.poke_next()


## For this run only: the stored setting is left alone.
func _on_calm_toggled(on: bool) -> void:
	Prefs.reduced_motion = on
	Prefs.changed.emit()


func _on_guides_toggled(on: bool) -> void:
	for guide: String in ["Guides", "Ground"]:
		if _arena.has_node(guide):
			_arena.get_node(guide).visible = on


## Photographs a second, empty copy of the arena, and saves it in the arena's folder at two sizes.
func _on_thumbnail_pressed() -> void:
	var studio: SubViewport = $Studio
	var model: Node = load(_arena.scene_file_path).instantiate()
	studio.add_child(model)
	studio.render_target_update_mode = SubViewport.UPDATE_ONCE
	await RenderingServer.frame_post_draw
	var picture := studio.get_texture().get_image()
	model.queue_free()
	var path := _arena.scene_file_path.get_base_dir().path_join(THUMBNAIL)
	var error := picture.save_webp(ArenaPicker.large_version_of(path), true, 0.8)
	picture.resize(THUMBNAIL_SIZE.x, THUMBNAIL_SIZE.y, Image.INTERPOLATE_LANCZOS)
	if error == OK:
		error = picture.save_webp(path, true, 0.9)
	if error != OK:
		_note(tr("Could not save %s: %s.") % [path, error_string(error)])
	elif _arena.thumbnail != null and _arena.thumbnail.resource_path == path:
		_note(tr("Saved %s.") % path)
	else:
		_note(tr("Saved %s. Drag it to Thumbnail in the Inspector.") % path)
