class_name PlayNotes
extends VBoxContainer
## Notes beside the played card: the stakes, what a trick has shown, each charm that has fired.

const NOTE := preload("res://scenes/duel/charms/note.tscn")
## Older notes of fired charms give way beyond this many notes.
const MOST_NOTES := 4
const ARRIVAL_SECONDS := 0.18

## The notes that hold for as long as a view says so, by what they are about.
var _standing: Dictionary[StringName, Control] = {}


## Adds translated [param words] under the others, until [method clear_passing].
func add(words: String, picture: Texture2D, seconds: float) -> Control:
	var passing := _passing()
	if passing and get_child_count() >= MOST_NOTES:
		passing[0].free()
	var note: Control = NOTE.instantiate()
	add_child(note)
	note.get_node(^"%Words").text = words
	note.get_node(^"%Picture").drawing = picture
	note.get_node(^"%Picture").visible = picture != null
	if seconds > 0.0 and not Prefs.reduced_motion:
		var arrival := note.create_tween()
		arrival.tween_property(note, ^"modulate", Color.WHITE, ARRIVAL_SECONDS).from(Color(3, 3, 2))
	return note


## Keeps one note about [param subject] at the top; no [param words] take it away.
func hold(subject: StringName, words: String, picture: Texture2D, seconds: float = 0.0) -> void:
	if subject in _standing:
		_standing[subject].free()
		_standing.erase(subject)
	if words:
		_standing[subject] = add(words, picture, seconds)
		move_child(_standing[subject], _standing.size() - 1)


func clear_passing() -> void:
	for note: Node in _passing():
		note.free()


func _passing() -> Array[Node]:
	return get_children().filter(func(note: Node) -> bool: return note not in _standing.values())
