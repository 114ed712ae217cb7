class_name PersonRow
extends PanelContainer
## One person in the list of who is here. The server decides whether a request is granted.

var _lobby: Node
var _person: Dictionary = {}
var _wants_seat: bool = false


## Shows [param person], one of the people or the knockers of the Lobby node's [param table].
func show_person(lobby: Node, table: Dictionary, person: Dictionary) -> void:
	_lobby = lobby
	_person = person
	var knocks: bool = person.id not in table.people
	var seated: bool = person in table.seats
	var is_host: bool = table.id == table.host_id
	var is_me: bool = person.id == table.id
	_wants_seat = not knocks and person.plays
	%Name.text = person.name
	%Role.text = tr("Asks to come in") if knocks else _role(table, person, seated)
	%Admit.visible = knocks
	%Place.visible = not knocks and (is_me or is_host) and not (seated and table.started)
	%Place.text = tr("Only Watch") if _wants_seat else tr("Play")
	%Remove.visible = is_host and not is_me
	%Remove.text = tr("Turn Away") if knocks else tr("Remove")
	for button: Button in [%Admit, %Place, %Remove]:
		button.accessibility_description = person.name


func _role(table: Dictionary, person: Dictionary, seated: bool) -> String:
	var parts := PackedStringArray()
	if person.id == table.host_id:
		parts.append(tr("The host"))
	if person.presence != "here":
		parts.append(tr("Has left") if person.presence == "left" else tr("Away"))
	elif seated:
		parts.append(tr("Playing"))
	else:
		parts.append(tr("Waiting for a seat") if person.plays else tr("Watching"))
	if person.version < table.people[table.id].version:
		parts.append(tr("Older game"))
	return " · ".join(parts)


func _on_admit_pressed() -> void:
	_lobby.admit(_person.id)


func _on_place_pressed() -> void:
	_lobby.set_plays(_person.id, not _wants_seat)


func _on_remove_pressed() -> void:
	if %Admit.visible:
		_lobby.remove(_person.id)
	else:
		People.remove(_lobby, _person)
