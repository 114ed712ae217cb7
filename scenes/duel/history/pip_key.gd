extends Control
## One of the tracker's pips, for the key that explains them.

const RADIUS := 7.0

@export var pip: RankStrip.Pip


func _draw() -> void:
	RankStrip.draw_pip(self, pip, size / 2.0, RADIUS)
