@tool
class_name Entrance
extends Node2D
## A royal's brief appearance when its rank is claimed. The origin is at the royal's feet.
##
## Inherit entrance.tscn, draw under Show/Actor, and key two animations in Player: "enter", and
## "calm" for Reduced Motion. An entrance follows the claim, and never knows the hidden card.

## Emitted when it has left, at its own pace or skipped.
signal finished

const ENTER := &"enter"
const CALM := &"calm"
const RESET := &"RESET"
const LONGEST_SECONDS := 3.0

## The claim that it answers: 2 to 10, Jack 11, Queen 12, King 13, Ace 14.
@export_range(0, 14) var rank: int = 0

## The sound effect that it enters to; empty for none.
@export_custom(PROPERTY_HINT_ENUM_SUGGESTION, "fanfare_jack,fanfare_queen,fanfare_king,fanfare_ace")
var fanfare: String = ""

var _warnings := PackedStringArray()

@onready var _player := get_node_or_null(^"Player") as AnimationPlayer


func _ready() -> void:
	if not Engine.is_editor_hint() and get_tree().current_scene == self:
		load(Arena.PREVIEW).instantiate().surround(self)
	if Engine.is_editor_hint():
		var timer := Timer.new()
		timer.timeout.connect(_recheck)
		add_child(timer, false, INTERNAL_MODE_BACK)
		timer.start(ArenaGuides.RECHECK_SECONDS)
	elif _player:
		_player.animation_finished.connect(skip.unbind(1))


func _get_configuration_warnings() -> PackedStringArray:
	return problems()


## What is miswired, a sentence each. An entrance with any is left out of the game.
func problems() -> PackedStringArray:
	var found := PackedStringArray()
	if rank < CardNames.LOWEST_RANK or rank > CardNames.ACE:
		found.append("Set Rank to the claim that this entrance answers, from 2 to 14 (Ace).")
	var player := get_node_or_null(^"Player") as AnimationPlayer
	if not player:
		found.append('Add an AnimationPlayer named "Player", or inherit entrance.tscn.')
		return found
	for title: StringName in [ENTER, CALM]:
		if not player.has_animation(title):
			var purpose := "the entrance itself" if title == ENTER else "for Reduced Motion"
			found.append('Player needs an animation named "%s": %s.' % [title, purpose])
			continue
		var animation := player.get_animation(title)
		if animation.loop_mode != Animation.LOOP_NONE:
			found.append('Turn looping off for "%s", or the royal never leaves.' % title)
		if animation.length > LONGEST_SECONDS:
			found.append('Shorten "%s" to %d seconds or less.' % [title, LONGEST_SECONDS])
	return found


## Enters from the start, hurrying if that is needed to be gone in [param seconds].
func play(seconds: float = INF) -> void:
	var title := CALM if Prefs.reduced_motion else ENTER
	_player.stop()
	if _player.has_animation(RESET):
		_player.play(RESET)
		_player.advance(0.0)
	_player.play(title, -1.0, maxf(1.0, _player.get_animation(title).length / seconds))
	_player.advance(0.0)
	show()
	if not fanfare.is_empty():
		Sound.play(fanfare)


## Leaves at once.
func skip() -> void:
	if visible:
		_player.stop(true)
		hide()
		finished.emit()


## Godot tells nobody when an animation is shortened or stops looping, so the editor polls.
func _recheck() -> void:
	var found := problems()
	if found != _warnings:
		_warnings = found
		update_configuration_warnings()
