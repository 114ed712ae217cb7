class_name People
extends Modal
## Everyone at the table and at its door, and what this player can do about each.

const SCENE := "res://scenes/online/people.tscn"
const ROW := preload("res://scenes/online/person_row.tscn")

var _lobby: Node
var _rows: Dictionary[int, PersonRow] = {}


## Opens the list for the table of the Lobby node [param lobby], unless it is open.
static func open(lobby: Node) -> void:
	var is_people := func(modal: Node) -> bool: return modal is People
	if not lobby.get_tree().get_nodes_in_group(GROUP).any(is_people):
		Stage.open(SCENE, {"lobby": lobby})


## Asks the host to be sure, and then sends [param person] away through [param lobby].
static func remove(lobby: Node, person: Dictionary) -> void:
	var words := lobby.tr("%s cannot come back unless you let them in.") % person.name
	if await Stage.confirm(lobby.tr("Remove This Guest?"), words, lobby.tr("Remove")):
		if is_instance_valid(lobby):
			lobby.remove(person.id)


## Takes the "lobby" node.
func enter(args: Dictionary) -> void:
	_lobby = args.lobby
	_lobby.table_changed.connect(_show)
	_lobby.visit_ended.connect(close.unbind(2))
	# A call window is short, so the list must not hide one.
	MatchDirector.decision_opened.connect(close.unbind(1))
	_show(_lobby.table())


func _show(table: Dictionary) -> void:
	var listed: Array = table.get("knocking", []) + table.get("people", {}).values()
	var ids := listed.map(func(person: Dictionary) -> int: return person.id)
	for id: int in _rows.keys():
		if id not in ids:
			_rows[id].hide()
			_rows[id].queue_free()
			_rows.erase(id)
	for person: Dictionary in listed:
		if person.id not in _rows:
			_rows[person.id] = ROW.instantiate()
			%Rows.add_child(_rows[person.id])
		%Rows.move_child(_rows[person.id], ids.find(person.id))
		_rows[person.id].show_person(_lobby, table, person)
	_take_focus.call_deferred()


func _on_rows_resized() -> void:
	%Scroll.custom_minimum_size.y = minf(%Rows.get_combined_minimum_size().y, size.y * 0.6)
