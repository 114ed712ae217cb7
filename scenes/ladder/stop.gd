class_name LadderStop
extends Button
## One place on the map: its landmark, its King, and whether he is locked, next or beaten.

const STATES: Dictionary[String, String] = {"locked": "Locked", "next": "Next", "beaten": "Beaten"}
const LOCKED_PORTRAIT := Color(0.68, 0.62, 0.76)

## The arena whose rung stands here.
@export var arena: String = ""
@export var landmark: Texture2D
## The point of the map's road at which the pawn waits.
@export var road_point: int = 0


func _ready() -> void:
	$Landmark.texture = landmark


## The focus ring goes round the name alone, and the place lights up.
func _draw() -> void:
	$Glow.visible = has_focus()
	if has_focus():
		draw_style_box(
			ThemeDB.get_project_theme().get_stylebox(&"focus", &"Button"), %Plate.get_rect().grow(2)
		)


## Shows [param rung], which is the [param number]th.
func show_rung(rung: Dictionary, number: int) -> void:
	var locked: bool = rung.state == "locked"
	%Portrait.character = rung.character
	%Portrait.modulate = LOCKED_PORTRAIT if locked else Color.WHITE
	%Lock.visible = locked
	%Tick.visible = rung.state == "beaten"
	%Name.text = "%d. %s" % [number, tr(rung.name)]
	%Plate.theme_type_variation = &"ActivePlatePanel" if rung.state == "next" else &"PlatePanel"
	accessibility_name = "%s, %s" % [%Name.text, tr(STATES[rung.state])]
