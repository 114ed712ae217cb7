class_name RankChip
extends PanelContainer
## A rank on a small card, with a pip for each copy that the player holds.

const PIP_RADIUS := 3.0
const PIP_PITCH := 7.5
const PIP_LIFT := 11.0
const UNHELD := Color(0.72, 0.66, 0.74)

var _held: int = 0


func _draw() -> void:
	for pip: int in _held:
		var at := Vector2(size.x / 2.0 + (pip - (_held - 1) / 2.0) * PIP_PITCH, size.y - PIP_LIFT)
		draw_circle(at, PIP_RADIUS, Palette.RED, true, -1.0, true)


func show_rank(rank: int, held: int) -> void:
	_held = held
	$Index.text = CardNames.index(rank)
	self_modulate = Color.WHITE if held > 0 else UNHELD
	accessibility_name = tr("You hold %s") % CardNames.many(rank, held)
	tooltip_text = accessibility_name
	queue_redraw()
