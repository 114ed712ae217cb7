class_name Absence
extends PanelContainer
## A tag on the King of a player who is not there. It counts down until a bot holds the seat.

## How far below the King's mouth its bottom edge hangs, in pixels.
const DROP := 46.0
## Where it stands in a game that seats no Kings.
const CORNER := Vector2(16, 122)

## The King that it is pinned to, if any.
var speaker: Speaker


func _process(_delta: float) -> void:
	reset_size()
	position = CORNER
	if speaker:
		var mouth := speaker.get_canvas_transform() * speaker.king.mouth_position()
		position = mouth + Vector2(-size.x / 2.0, DROP - size.y)


## Shows a [param seat] of the Lobby node's table, or hides if nobody is missing from it.
func show_seat(seat: Dictionary) -> void:
	visible = seat.presence in ["away", "held", "left"]
	set_process(visible)
	%Words.text = tr("Away") if seat.presence == "away" else tr("Bot")
	accessibility_name = "%s: %s" % [seat.name, %Words.text]
	(%Countdown as Countdown).start(seat.seconds)
