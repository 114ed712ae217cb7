extends Node
## The autoload Packs: what installed packs add to the game, and the question before each new one.

## Emitted when a pack has been installed or removed.
signal changed

const EFFECT := "assets/sound/effects/%s.ogg"

var _usable: Array = []
var _is_current: bool = false
var _waiting: Array[String] = []
var _question: Confirm

@onready var _store: Node = $Store


func _ready() -> void:
	get_window().files_dropped.connect(offer)


# The install command may have added one while the player was away from the window.
func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_is_current = false


## The scene of each arena in a pack, by id.
func arenas() -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	for pack: Dictionary in _packs():
		if pack.kind == "arena":
			found[pack.id] = pack.scenes[0]
	return found


## The scenes of each set of entrances, a list for each set.
func entrances() -> Array:
	var sets := _packs().filter(func(pack: Dictionary) -> bool: return pack.kind == "entrances")
	return sets.map(func(pack: Dictionary) -> Array: return pack.scenes)


## The path of a sound effect that a pack brought, or "" if none did.
func effect(title: StringName) -> String:
	for pack: Dictionary in _packs():
		var path: String = pack.folder.path_join(EFFECT % title)
		if ResourceLoader.exists(path):
			return path
	return ""


## What the list in Settings shows.
func rows() -> Array:
	return _store.rows()


## Asks the player about each file in turn, and installs those agreed to.
func offer(paths: PackedStringArray) -> void:
	_waiting.append_array(Array(paths))
	_ask_next()


## Removes the installed pack in the file of that name.
func remove(file: String) -> void:
	_store.remove(file)
	_note_change()


func _packs() -> Array:
	if not _is_current:
		_usable = _store.usable()
		_is_current = true
	return _usable


func _ask_next() -> void:
	while _waiting and not is_instance_valid(_question):
		var pack: Dictionary = _store.consider(_waiting.pop_front())
		if pack:
			_ask(pack)


func _ask(pack: Dictionary) -> void:
	var what := tr('This is the arena "%s".')
	if pack.kind != "arena":
		what = tr('These are the royal entrances "%s".')
	what = what % pack.title
	if pack.replaces:
		what += " " + tr("You have a version of it already, which this replaces.")
	var text := "%s\n\n%s" % [what, tr(pack.warning)]
	var words := {"title": tr("Install this pack?"), "text": text, "yes": tr("Install")}
	_question = Stage.open(Stage.CONFIRM, words)
	_question.answered.connect(_on_answered.bind(pack.title))


func _on_answered(yes: bool, title: String) -> void:
	_question = null
	if _store.answer(yes):
		_note_change()
		Stage.notify(tr('"%s" is installed.') % title)
	_ask_next.call_deferred()


func _note_change() -> void:
	_is_current = false
	changed.emit()
