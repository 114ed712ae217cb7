class_name Speaker
extends Node2D
## A seated King with his speech bubble. The origin is the King's.

const SECONDS_A_LETTER := 0.055
const SHORTEST_LINE_SECONDS := 1.8
## Where the bubble's tail points, from the mouth of a King of full height.
const OVERHEAD := Vector2(0, -120)
const BESIDE := Vector2(100, -6)
const LOWER := Vector2(0, 40)
## Right of here a King speaks to his left, towards the middle of the table.
const MIDDLE := 640.0
## The group of the Controls that lie over the table, and would hide a bubble.
const PANELS := &"hides_speech"

## Off, he is a bust without a throne.
@export var at_table: bool = true
## Whether he speaks over his own head, as long as the words are clear of the panels there.
@export var speaks_overhead: bool = false

var king: King

var _mouth: Vector2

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
	_mouth = to_local(king.mouth_position())
	$Blow.position = _mouth + Vector2(-96, -70) * size


## Acts [param mood] and, with the given [param chance], says a line for [param occasion].
func react(mood: StringName, occasion: StringName = &"", chance: float = 1.0) -> void:
	king.act(mood)
	if occasion and randf() < chance:
		say(king.line(occasion))


## Says translated [param text], for as long as it takes to read.
func say(text: String) -> void:
	var seconds := maxf(SHORTEST_LINE_SECONDS, text.length() * SECONDS_A_LETTER + 0.8)
	_bubble.say(text, seconds)
	if text:
		_aim_bubble()
	king.talk(seconds * 0.4 if text else 0.0)


## Flinches under a comic blow that bears [param figure].
func take_blow(figure: String) -> void:
	king.act(&"hurt")
	$Blow/Star/Figure.text = figure
	_blow.stop()
	_blow.play(&"calm" if Prefs.reduced_motion else &"strike")


## Takes the first place that no panel hides, or else the last.
func _aim_bubble() -> void:
	var panels := get_tree().get_nodes_in_group(PANELS)
	for offset: Vector2 in _bubble_offsets():
		var tail := SpeechBubble.Tail.LEFT if offset.x > 0.0 else SpeechBubble.Tail.RIGHT
		_bubble.point_at(_mouth + offset, tail if offset.x else SpeechBubble.Tail.BOTTOM)
		if not panels.any(_bubble.is_hidden_by):
			return


func _bubble_offsets() -> Array[Vector2]:
	var beside := BESIDE * king.scale
	var opposite := beside * Vector2(-1, 1)
	var inward := opposite if global_position.x > MIDDLE else beside
	var outward := beside if global_position.x > MIDDLE else opposite
	var offsets: Array[Vector2] = [inward, inward + LOWER, outward, outward + LOWER, inward]
	if speaks_overhead:
		offsets.push_front(OVERHEAD * king.scale)
	return offsets
