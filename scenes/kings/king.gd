class_name King
extends Node2D
## A living cut-out King: he acts moods, speaks lines and fidgets when left alone.
##
## The origin is the middle of the table's far edge. He is told of public events only and rolls
## his own dice, so he gives no hidden card away, but for a fidget that the rules send.

const CHARACTERS: Array[String] = [
	"harold", "steve", "mike", "greg", "goblin-king", "judge", "player"
]
const MOODS: Array[StringName] = [
	&"idle",
	&"think",
	&"claim",
	&"accuse",
	&"believe",
	&"gloat",
	&"hurt",
	&"win",
	&"lose",
	&"brace",
	&"gasp",
	&"dismay",
]
## The clips that a King may have as fidgets, each with what it is called in the duel's history.
const FIDGETS: Dictionary[StringName, String] = {
	&"tug_ear": "He tugs his ear",
	&"rub_nose": "He rubs his nose",
	&"glance_aside": "He glances aside",
	&"tap_crown": "He taps his crown",
	&"drum_fingers": "He drums his fingers",
	&"whistle": "He whistles",
}
const STAND_IN: String = "goblin-king"
const TABLE_Z: int = 15  ## Lifts hands and props over the table that hides the body.
const HABIT_PAUSE := Vector2(6.0, 13.0)  ## Fewest and most seconds of idling before a habit.

## His id, which also picks his voice.
@export var character: String = STAND_IN
@export var lines: KingLines
## His three of [constant FIDGETS], in the order in which the rules number them.
@export var fidgets: Array[StringName] = [&"tug_ear", &"glance_aside", &"tap_crown"]
## Off, he is a bust in plain z-order: no throne or props, and hands only while they gesture.
@export var at_table: bool = true:
	set(value):
		at_table = value
		if is_node_ready():
			_furnish()

## What he is acting now: one of [constant MOODS].
var mood: StringName = &"idle"

var _rng := RandomNumberGenerator.new()
var _at_habit: bool = false
## Whether the present clip began under Reduced Motion.
var _calm: bool = false

@onready var _face: KingFace = %Face
@onready var _moods: AnimationPlayer = $Moods
@onready var _breathing: AnimationPlayer = $Breathing
@onready var _next: Timer = $Next


## Makes the King with this id. An unknown id, such as a user's personality, gets the Goblin King.
static func summon(id: String) -> King:
	var known := id.strip_edges().to_lower().replace("_", "-")
	if known not in CHARACTERS:
		known = STAND_IN
	return Kept.instance("res://scenes/kings/%s.tscn" % known.replace("-", "_"))


func _ready() -> void:
	_furnish()
	_breathing.seek(_rng.randf() * _breathing.current_animation_length)
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()
	act(mood)


## Acts one of [constant MOODS], cutting short whatever he was doing.
## Think, brace, gasp, dismay, win and lose hold until the next call; the others return to idle.
func act(new_mood: StringName) -> void:
	if new_mood not in MOODS:
		push_error("A King has no mood '%s'; his moods are %s." % [new_mood, ", ".join(MOODS)])
		return
	mood = new_mood
	if not is_node_ready():
		return
	var own := "own/%s" % mood
	var clip := own if _moods.has_animation(own) else String(mood)
	var hold := "%s_hold" % mood
	var length := _moods.get_animation(clip).length
	_play(clip)
	if _moods.has_animation(hold) and not Prefs.reduced_motion:
		_moods.queue(hold)
	if mood == &"idle":
		_face.glancing = not Prefs.reduced_motion
		_next.start(_rng.randf_range(HABIT_PAUSE.x, HABIT_PAUSE.y))
	elif not _moods.has_animation(hold):
		_next.start(length)


## Makes his fidget [param number], and goes back to idling.
func fidget(number: int) -> void:
	_play(fidgets[number])
	_at_habit = true
	_next.start(_moods.get_animation(fidgets[number]).length)


## His fidget [param number], in translated words.
func fidget_words(number: int) -> String:
	return tr(FIDGETS[fidgets[number]])


## Splatters his face with soot and dents his crown, or cleans him up again.
func set_sooty(on: bool) -> void:
	(%Face as KingFace).sooty = on


## A translated line for one of [constant KingLines.OCCASIONS]: one that this match has not heard,
## or else the one heard longest ago.
func line(occasion: StringName) -> String:
	return tr(lines.pick(occasion, true))


## Like [method line], but empty once he has used them all.
func new_line(occasion: StringName) -> String:
	return tr(lines.pick(occasion, false))


## Moves his mouth and babbles for this long; 0 stops him.
func talk(seconds: float) -> void:
	(%Face as KingFace).speech_left = seconds


## Turns his head for good, from -1 (to the left) to 1.
func turn(towards: float) -> void:
	(%Face as KingFace).facing = towards


## Where his mouth is, in global coordinates.
func mouth_position() -> Vector2:
	return (%Mouth as Node2D).global_position


func _play(clip: String) -> void:
	_next.stop()
	_at_habit = false
	_calm = Prefs.reduced_motion
	_face.glancing = false
	_moods.playback_auto_capture = not _calm
	_moods.stop(true)
	_moods.play(clip)
	if _calm:
		# Every clip is at its most telling halfway through, so that frame stands for it.
		_moods.seek(_moods.current_animation_length / 2.0, true)
		_moods.pause()


func _furnish() -> void:
	for furniture: Node2D in [%Throne, %Keepsake, %Prop, %Stand]:
		furniture.visible = at_table
	for arm: KingArm in [%LeftArm, %RightArm]:
		arm.has_table = at_table
	(%Front as Node2D).z_index = TABLE_Z if at_table else 0


func _follow_prefs() -> void:
	var calm: bool = Prefs.reduced_motion
	_breathing.speed_scale = 0.0 if calm else _rng.randf_range(0.9, 1.1)
	if calm != _calm:
		act(mood)


func _on_next_timeout() -> void:
	if mood == &"idle" and not _at_habit and not Prefs.reduced_motion:
		# A bust has no prop to play with.
		var habit := "own/habit" if at_table else "straighten_crown"
		_play(habit)
		_at_habit = true
		_next.start(_moods.get_animation(habit).length)
	else:
		act(&"idle")


func _on_face_syllable_spoken() -> void:
	Sound.voice(character)
