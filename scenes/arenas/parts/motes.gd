class_name Motes
extends CPUParticles2D
## Embers, dust, spray or steam, which Reduced Motion turns off.


func _ready() -> void:
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()


func _follow_prefs() -> void:
	visible = not Prefs.reduced_motion
