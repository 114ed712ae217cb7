class_name HealthPlate
extends PanelContainer
## A King's name and health, and whether it is his turn.

const Heart := preload("res://scenes/ui/heart.gd")
## Beyond this many, health is one heart and a number.
const MOST_HEARTS := 16
const HEARTS_IN_A_ROW := 8
const LARGE_HEARTS := 6
const LARGE_HEART := Vector2(36, 34)
const SMALL_HEART := Vector2(26, 25)

## The King's name, shown as it is given.
@export var title: String = "":
	set(value):
		title = value
		_refresh()
## Whether it is this King's turn: the plate lights up and wears a crown.
@export var active: bool = false:
	set(value):
		active = value
		_refresh()
## Whether the name shows above the hearts. A screen reader is told it either way.
@export var named: bool = true
## A name wider than this many pixels is made smaller.
@export var most_name_width: float = 260.0
@export var heart_scene: PackedScene

var _hp: int = 0
var _most: int = 0

@onready var _hearts: GridContainer = %Hearts
@onready var _number: Label = %Number


func _ready() -> void:
	($Rows/Top as Control).visible = named
	Prefs.changed.connect(_show_name, CONNECT_DEFERRED)
	_refresh()


## Shows [param hp] of [param most]. Lost hearts break within [param seconds].
func set_health(hp: int, most: int, seconds: float = 0.0) -> void:
	hp = clampi(hp, 0, most)
	if most != _most:
		_lay_out_hearts(most if most <= MOST_HEARTS else 1)
		seconds = 0.0
	var hurt := hp < _hp and seconds > 0.0
	_hp = hp
	_most = most
	for heart: Heart in _hearts.get_children():
		heart.set_whole(heart.get_index() < hp, seconds)
	if hurt:
		Sound.play(&"heart_break")
		var flash := create_tween().tween_property(self, ^"self_modulate", Color.WHITE, seconds)
		flash.from(Color(2.2, 0.7, 0.7))
	_refresh()


func _lay_out_hearts(count: int) -> void:
	for heart: Node in _hearts.get_children():
		heart.free()
	_hearts.columns = maxi(1, count if count <= HEARTS_IN_A_ROW else ceili(count / 2.0))
	for _index: int in count:
		var heart: Heart = heart_scene.instantiate()
		heart.custom_minimum_size = LARGE_HEART if count <= LARGE_HEARTS else SMALL_HEART
		_hearts.add_child(heart)


func _show_name() -> void:
	var label: Label = %Name
	var font_size := get_theme_font_size(&"font_size", label.theme_type_variation)
	var font := label.get_theme_font(&"font")
	var width := font.get_string_size(title, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	label.text = title
	label.custom_minimum_size.x = minf(ceilf(width) + 1.0, most_name_width)


func _refresh() -> void:
	if not is_node_ready():
		return
	_show_name()
	(%Turn as Control).modulate.a = 1.0 if active else 0.0
	theme_type_variation = &"ActivePlatePanel" if active else &"PlatePanel"
	_number.visible = _most > MOST_HEARTS
	_number.text = "%d / %d" % [_hp, _most]
	var facts := {"name": title, "hp": _hp, "most": _most}
	accessibility_name = Template.fill(tr("{name}: {hp} of {most} HP"), facts)
	accessibility_description = tr("To play") if active else ""
