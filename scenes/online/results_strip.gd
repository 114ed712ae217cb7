class_name ResultsStrip
extends VBoxContainer
## What an online table adds to any game's results: the vote on a rematch, and the host's say.

## Emitted when the player wants to go back to the table's lobby.
signal lobby_asked

var _lobby: Node
var _again: Button
var _table: Dictionary = {}


## Takes its place on [param results], whose button for another match it also words and hears.
func attach(results: Modal, lobby: Node) -> void:
	_lobby = lobby
	_again = results.find_child("Again")
	_again.pressed.connect(_on_again_pressed)
	results.get_node(^"%Content").add_child(self)


## Shows how things stand at the Lobby node's [param table].
func show_table(table: Dictionary) -> void:
	_table = table
	var leads: bool = table.id == table.host_id and table.started
	var seated: bool = table.seat >= 0
	_again.visible = seated or leads or not table.started
	_again.text = "To the Lobby" if not table.started else "Rematch" if seated else "Deal Again"
	%Change.visible = leads
	%Deal.visible = leads and seated and table.people.size() > 1
	%Votes.text = _votes(table)


## Where the focus should start. It is never the button that leaves the table.
func first_focus() -> Control:
	return _again if _again.visible else %Emote


## Gives the running score in a line, for results that do not show it themselves.
func show_score(rows: Array) -> void:
	var figure := func(row: Dictionary) -> String: return "%s %d" % [row.name, row.points]
	%Score.text = tr("Tonight's score: %s") % " · ".join(rows.map(figure))
	%Score.show()


## Says why there can be no other match, in the translated words of [param problem].
func show_closed(problem: String) -> void:
	%Votes.text = problem
	%Buttons.hide()
	_again.hide()


func _votes(table: Dictionary) -> String:
	if not table.started:
		return tr("%s is changing the table.") % table.people[table.host_id].name
	var keen := PackedStringArray()
	var awaited := PackedStringArray()
	for seat: Dictionary in table.seats:
		if seat.rematch:
			keen.append(seat.name)
		elif seat.presence in ["here", "away"]:
			awaited.append(seat.name)
	if table.seat < 0 or table.seats[table.seat].rematch:
		return tr("Waiting for %s…") % ", ".join(awaited)
	if keen:
		return tr("Ready for a rematch: %s") % ", ".join(keen)
	if table.people.size() == 1:
		return tr("No friend is at the table. A rematch would be against bots.")
	return tr("A rematch starts when everyone has asked for one.")


func _on_emote_pressed() -> void:
	Emotes.open(_lobby)


func _on_change_pressed() -> void:
	_lobby.reopen()


func _on_deal_pressed() -> void:
	_lobby.start_match()


func _on_again_pressed() -> void:
	if not _table.started:
		lobby_asked.emit()
	elif _table.seat < 0:
		_lobby.start_match()
