extends TextureRect
## The menus' backdrop: one flat picture, and a few embers unless motion is reduced.

@onready var _embers: CPUParticles2D = %Embers


func _ready() -> void:
	Prefs.changed.connect(_follow_prefs)
	_follow_prefs()


func _follow_prefs() -> void:
	_embers.visible = not Prefs.reduced_motion
