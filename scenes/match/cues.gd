class_name Cues
extends Node
## The later steps of the beat on show. Cutting the beat short runs them at once, in order,
## so a skipped show ends in the same state as a watched one.

var _clock: float = 0.0
## Pairs of a time and a Callable, earliest first.
var _waiting: Array[Array] = []


func _process(delta: float) -> void:
	_clock += delta
	while _waiting and _waiting[0][0] <= _clock:
		_waiting.pop_front()[1].call()


## Calls [param step] in [param seconds], or now if that is none.
func after(seconds: float, step: Callable) -> void:
	if seconds <= 0.0:
		step.call()
		return
	var time := _clock + seconds
	var earlier := _waiting.filter(func(cue: Array) -> bool: return cue[0] <= time)
	_waiting.insert(earlier.size(), [time, step])


## Calls every waiting step now.
func flush() -> void:
	while _waiting:
		_waiting.pop_front()[1].call()
