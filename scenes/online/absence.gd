class_name Absence
extends PanelContainer
## Says that a player is not at the table, and counts down until a bot holds the seat.


## Shows a [param seat] of the Lobby node's table, or hides if nobody is missing from it.
func show_seat(seat: Dictionary) -> void:
	var words := {
		"away": tr("%s has dropped out.\nA bot will hold the seat."),
		"held": tr("A bot holds the seat of %s."),
		"left": tr("A bot plays on for %s."),
	}
	visible = seat.presence in words
	%Words.text = words.get(seat.presence, "%s") % seat.name
	(%Countdown as Countdown).start(seat.seconds)
