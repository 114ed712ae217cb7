class_name Showdown
extends RefCounted
## The staging of a call, which every game of claims shares: the cry, the close-up, the verdict.

var _screen: MatchScreen


func _init(screen: MatchScreen) -> void:
	_screen = screen


## [param caller] shouts the translated [param cry], and the room leans in.
func begin(caller: int, cry: String, seconds: float) -> void:
	_screen.shout.burst(cry, Palette.RED, seconds * 0.8)
	_screen.entrances.skip()
	close_up(true, seconds)
	_screen.crowd.on_call(caller)
	_screen.sound(&"call", seconds)
	_screen.cues.after(seconds * 0.6, _screen.sound.bind(&"suspense", seconds))


## Says on [param burst] whether the turned cards were a [param lie].
func give_verdict(burst: Shout, lie: bool, seconds: float) -> void:
	burst.burst(tr("LIE!") if lie else tr("TRUE!"), Palette.RED if lie else Palette.GREEN, seconds)
	_screen.sound(&"verdict_lie" if lie else &"verdict_truth", seconds)


## Lets the room sit back within [param seconds].
func end(seconds: float) -> void:
	close_up(false, seconds)


## Moves the camera in and darkens the room, or the reverse, within [param seconds].
func close_up(close: bool, seconds: float) -> void:
	_screen.camera.lean_in(close, seconds)
	_screen.spotlight.shine(close, seconds / 2.0)
