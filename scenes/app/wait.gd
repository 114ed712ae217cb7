class_name Wait
## A delay to await.
##
## Awaiting a timer or a tween directly leaves it on the coroutine's stack, which Godot 4.6 does
## not clear if the game is closed meanwhile, and then reports as a leak. A Signal holds nothing.


static func seconds(length: float, even_if_paused: bool = true) -> Signal:
	return Stage.get_tree().create_timer(length, even_if_paused).timeout
