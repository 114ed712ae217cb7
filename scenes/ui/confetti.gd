class_name Confetti
extends CPUParticles2D
## A shower of paper, thrown upwards from this node.


## Throws the confetti, unless motion is reduced.
func burst() -> void:
	if not Prefs.reduced_motion:
		restart()
