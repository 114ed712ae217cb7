extends "res://scenes/match/results.gd"
## The results of an online match, where a rematch needs everyone who is still there.

@onready var _again: Button = $Centre/Board/Content/Choices/Again


## Shows who wants a rematch at the Lobby node's [param table].
func show_votes(table: Dictionary) -> void:
	var keen := PackedStringArray()
	var awaited := PackedStringArray()
	for seat: Dictionary in table.seats:
		if seat.rematch:
			keen.append(seat.name)
		elif seat.presence in ["here", "away"]:
			awaited.append(seat.name)
	_again.text = "Rematch"
	if table.seats[table.seat].rematch:
		%Votes.text = tr("Waiting for %s…") % ", ".join(awaited)
	elif keen:
		%Votes.text = tr("Ready for a rematch: %s") % ", ".join(keen)
	elif awaited.size() == 1:
		%Votes.text = tr("No friend is at the table. A rematch would be against bots.")
	else:
		%Votes.text = tr("A rematch starts when everyone has asked for one.")


## Says why there can be no rematch, in the translated words of [param problem].
func show_closed(problem: String) -> void:
	%Votes.text = problem
	_again.hide()
	_take_focus.call_deferred()
