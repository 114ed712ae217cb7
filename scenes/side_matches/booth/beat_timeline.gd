class_name BeatTimeline
extends Node
## Runs the animations, cues and sounds of one beat, and can bring them all to their end at once.

const FOR_EVER: float = 3600.0

var _tweens: Array[Tween] = []
var _is_finishing: bool = false


## A new Tween that [method finish] completes. Give it a step, and no endless loop.
func tween() -> Tween:
	_tweens.append(create_tween())
	return _tweens.back()


## Calls [param action] after [param delay] seconds, or sooner if the beat is cut short.
func cue(delay: float, action: Callable) -> void:
	tween().tween_callback(action).set_delay(delay)


## Plays a sound effect after [param delay] seconds, unless the beat is cut short.
func sound(delay: float, effect: StringName, pitch: float = 1.0) -> void:
	cue(delay, _play.bind(effect, pitch))


## Stretches a clip over [param seconds], starting after [param delay].
## With reduced motion only its last frame is shown.
func perform(player: AnimationPlayer, clip: StringName, seconds: float, delay: float = 0.0) -> void:
	var length := player.get_animation(clip).length
	var from := length if Prefs.reduced_motion else 0.0
	var pose := _pose.bind(player, clip)
	if delay <= 0.0:
		pose.call(from)
	tween().tween_method(pose, from, length, seconds).set_delay(delay)


## How long a movement of [param seconds] may take: no time at all with reduced motion.
func motion(seconds: float) -> float:
	return 0.0 if Prefs.reduced_motion else seconds


## Completes everything under way, silently and in the order in which it was asked for.
func finish() -> void:
	_is_finishing = true
	while not _tweens.is_empty():
		var running: Tween = _tweens.pop_front()
		if running.is_valid():
			running.custom_step(FOR_EVER)
			running.kill()
	_is_finishing = false


func _pose(time: float, player: AnimationPlayer, clip: StringName) -> void:
	player.assigned_animation = clip
	player.seek(time, true, true)


func _play(effect: StringName, pitch: float) -> void:
	if not _is_finishing:
		Sound.play(effect, pitch)
