class_name Speaker
extends Node2D
## A seated King with his speech bubble. The origin is the King's.

const SECONDS_A_LETTER := 0.055
const SHORTEST_LINE_SECONDS := 1.8

## Off, he is a bust without a throne.
@export var at_table: bool = true
## Where the bubble's tail points, from his mouth.
@export var bubble_offset: Vector2 = Vector2(100, -6)
@export var tail: SpeechBubble.Tail = SpeechBubble.Tail.LEFT

var king: King

@onready var _bubble: SpeechBubble = $Bubble
@onready var _blow: AnimationPlayer = $Blow/AnimationPlayer


## Seats [param character], at [param size] times his full height and in the arena's [param tint].
func seat(character: String, size: float = 1.0, tint: Color = Color.WHITE) -> void:
	king = King.summon(character)
	king.at_table = at_table
	king.scale = Vector2(size, size)
	king.modulate = tint
	add_child(king)
	move_child(king, 0)
	_bubble.tail = tail
	_bubble.position = to_local(king.mouth_position()) + bubble_offset * size
	$Blow.position = to_local(king.mouth_position()) + Vector2(-96, -70) * size


## Acts [param mood] and, with the given [param chance], says a line for [param occasion].
func react(mood: StringName, occasion: StringName = &"", chance: float = 1.0) -> void:
	king.act(mood)
	if occasion and randf() < chance:
		say(king.line(occasion))


## Says translated [param text], for as long as it takes to read.
func say(text: String) -> void:
	var seconds := maxf(SHORTEST_LINE_SECONDS, text.length() * SECONDS_A_LETTER + 0.8)
	_bubble.say(text, seconds)
	king.talk(seconds * 0.4 if text else 0.0)


## Flinches under a comic blow that bears [param figure].
func take_blow(figure: String) -> void:
	king.act(&"hurt")
	$Blow/Star/Figure.text = figure
	_blow.stop()
	_blow.play(&"calm" if Prefs.reduced_motion else &"strike")
