class_name Contestant
extends Node2D
## One side of the booth: a King at the counter, his name plate and his speech bubble.

const TALKING_SHARE: float = 0.45  ## How much of a bubble's time his mouth moves for.

## The way to the middle of the booth: 1 for right, -1 for left.
@export var facing: float = 1.0

var king: King
var player_name: String = ""
## Whether his plate is lit and pointed at, as on his turn.
var active: bool = false:
	set(value):
		active = value
		(%Plate as Control).theme_type_variation = &"ActivePlatePanel" if value else &"PlatePanel"
		(%Marker as Control).visible = value
## A translated line under his name, such as a score. Empty hides it.
var note: String = "":
	set(value):
		note = value
		(%Note as Label).text = value
		(%Note as Label).visible = not value.is_empty()

@onready var _bubble: SpeechBubble = $Bubble


## Seats one of the players in a match's intro.
func seat_player(player: Dictionary) -> void:
	if king != null:
		king.queue_free()
	king = King.summon(player.character)
	$Seat.add_child(king)
	king.turn(facing)
	player_name = player.name if player.get("bot") == null else tr(player.name)
	(%Name as Label).text = player_name


## Shows [param hp] of [param most] hearts under his name.
func show_hearts(hp: int, most: int) -> void:
	var health: HealthPlate = %Health
	health.title = player_name
	health.set_health(hp, most)
	health.show()


## Has him say one of his lines for [param occasion].
func speak(occasion: StringName, seconds: float) -> void:
	_bubble.say(king.line(occasion), seconds)
	king.talk(seconds * TALKING_SHARE)


## Has him think, without starting afresh if he already does.
func ponder() -> void:
	if king.mood != &"think":
		king.act(&"think")


## Stops him speaking.
func hush() -> void:
	_bubble.hush()
	king.talk(0.0)


## Has him cheer, under confetti if there are any [param seconds] to see it in.
func celebrate(seconds: float) -> void:
	king.act(&"win")
	if seconds > 0.0:
		($Confetti as Confetti).burst()
