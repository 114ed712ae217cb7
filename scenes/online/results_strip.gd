class_name ResultsStrip
extends VBoxContainer
## What an online table adds to any game's results: the vote on a rematch, and the host's say.

## Emitted when the player wants to go back to the table's lobby.
signal lobby_asked

## The Lobby node, which takes the requests.
var lobby: Node
## The results' own button for another match.
var again: Button


## Shows how things stand at the Lobby node's [param table].
func show_table(table: Dictionary) -> void:
	var is_host: bool = table.id == table.host_id
	again.text = "Rematch"
	again.visible = table.started and table.seat >= 0
	%Change.visible = is_host and table.started
	%Deal.visible = is_host and table.started
	%Deal.disabled = not table.has_player
	%Deal.theme_type_variation = &"" if again.visible else &"GreenButton"
	%Return.visible = not table.started
	%Votes.text = _votes(table)


## Gives the running score in a line, for results that do not show it themselves.
func show_score(rows: Array) -> void:
	var figure := func(row: Dictionary) -> String: return "%s %d" % [row.name, row.points]
	%Score.text = tr("Tonight's score: %s") % " · ".join(rows.map(figure))
	%Score.show()


## Says why there can be no other match, in the translated words of [param problem].
func show_closed(problem: String) -> void:
	%Votes.text = problem
	%Buttons.hide()
	again.hide()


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
	Emotes.open(lobby)


func _on_change_pressed() -> void:
	lobby.reopen()


func _on_deal_pressed() -> void:
	lobby.start_match()


func _on_return_pressed() -> void:
	lobby_asked.emit()
