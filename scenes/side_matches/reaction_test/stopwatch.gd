class_name ReactionStopwatch
extends Node
## Says when to show the signal, and times the player from the frame that shows it.
##
## A pause takes the signal down, and it comes again after a wait that cannot be learnt. The player
## is charged the longer of his times before and after the pause, so it neither helps nor hurts.

## The signal is to be shown now.
signal signalled
## A pause has taken the signal down.
signal rewound
## The limit has passed.
signal ran_out

## A press this early is left over from skipping the show. No signal comes as soon.
const DEAF_SECONDS: float = 0.7
## The fewest and most seconds to the signal after a pause.
const FRESH_WAIT := Vector2(0.8, 1.6)
const NOT_SHOWN: int = -1

var _wait_millis: int = 0
var _limit: float = 0.0
var _elapsed: float = 0.0
var _due: float = 0.0
var _deaf_until: float = 0.0
var _shown_at: int = NOT_SHOWN
var _shown_in_frame: int = 0
var _spent_before_pause: int = 0


func _ready() -> void:
	stop()
	RenderingServer.frame_post_draw.connect(_on_frame_drawn)


func _process(delta: float) -> void:
	_elapsed += delta
	if _elapsed >= _limit:
		stop()
		ran_out.emit()
	elif _shown_at == NOT_SHOWN and _elapsed >= _due:
		_shown_at = Time.get_ticks_msec()
		_shown_in_frame = Engine.get_process_frames()
		signalled.emit()


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED and is_processing():
		if _shown_at != NOT_SHOWN:
			_spent_before_pause = _reaction()
		_shown_at = NOT_SHOWN
		_due = maxf(_due, _elapsed + randf_range(FRESH_WAIT.x, FRESH_WAIT.y))
		_deaf_until = _elapsed + DEAF_SECONDS
		rewound.emit()


## Signals after [param wait_millis], and runs out after [param limit] seconds.
func start(wait_millis: int, limit: float) -> void:
	_wait_millis = wait_millis
	_limit = limit
	_elapsed = 0.0
	_due = wait_millis / 1000.0
	_deaf_until = DEAF_SECONDS
	_shown_at = NOT_SHOWN
	_spent_before_pause = 0
	set_process(true)


## Stops without a signal.
func stop() -> void:
	set_process(false)


## Whether a press now is meant as a strike.
func is_listening() -> bool:
	return is_processing() and _elapsed >= _deaf_until


## The time of a strike now, as the rules count it: under the wait before the signal, else over.
func millis() -> int:
	if _shown_at == NOT_SHOWN:
		return mini(roundi(_elapsed * 1000.0), _wait_millis - 1)
	return _wait_millis + _reaction()


func _reaction() -> int:
	return maxi(_spent_before_pause, Time.get_ticks_msec() - _shown_at)


func _on_frame_drawn() -> void:
	if _shown_at != NOT_SHOWN and Engine.get_process_frames() == _shown_in_frame:
		_shown_at = Time.get_ticks_msec()
