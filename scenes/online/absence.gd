class_name Absence
extends PanelContainer
## A tag on the King of a player who is not there. It counts down until a bot holds the seat.

## How far below the King's mouth its bottom edge hangs, in pixels.
const DROP := 32.0
## Where it stands, with the player's name, while a side match hides the Kings.
const CORNER := Vector2(16, 122)

## The King that it is pinned to, if any.
var speaker: Speaker

var _state: String = ""


func _process(_delta: float) -> void:
	_hang()


## Shows a [param seat] of the Lobby node's table, or hides if nobody is missing from it.
func show_seat(seat: Dictionary) -> void:
	visible = seat.presence in ["away", "held", "left"]
	set_process(visible)
	_state = tr("Away") if seat.presence == "away" else tr("Bot")
	accessibility_name = "%s: %s" % [seat.name, _state]
	(%Countdown as Countdown).start(seat.seconds)
	_hang()


func _hang() -> void:
	var pinned := speaker != null and speaker.is_visible_in_tree()
	%Words.text = _state if pinned else accessibility_name
	reset_size()
	position = CORNER
	if pinned:
		var mouth := speaker.get_canvas_transform() * speaker.king.mouth_position()
		position = mouth + Vector2(-size.x / 2.0, DROP - size.y)
