class_name RuleCard
extends CanvasLayer
## The card that explains whatever is under the pointer or the focus. There is one at a time, and
## it follows its subject, stays on screen and takes no input.

const SCENE := "res://scenes/long_con/tokens/rule_card.tscn"
const TEXT_WIDTH := 280.0
const GAP := 8.0
const OPEN_SECONDS := 0.12

static var _open: RuleCard

var _subject: Control

@onready var _sheet: PanelContainer = %Sheet


## Shows [param item] (see [ItemWords]) beside [param subject], with a translated [param note].
static func open(subject: Control, item: Dictionary, note: String = "") -> void:
	if not is_instance_valid(_open) or _open._subject != subject:
		if is_instance_valid(_open):
			close(_open._subject)
		_open = Kept.instance(SCENE)
		_open._subject = subject
		subject.add_child(_open)
	_open._write(item, note)


## Takes the card away, if it is about [param subject].
static func close(subject: Control) -> void:
	if is_instance_valid(_open) and _open._subject == subject:
		_open.hide()
		_open.queue_free()
		_open = null


func _ready() -> void:
	_sheet.modulate.a = 0.0
	create_tween().tween_property(_sheet, ^"modulate:a", 1.0, OPEN_SECONDS)


func _process(_delta: float) -> void:
	var screen := _sheet.get_viewport_rect().grow(-GAP)
	var beside := _subject.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, _subject.size)
	_sheet.reset_size()
	var at := Vector2(beside.get_center().x - _sheet.size.x / 2.0, beside.end.y + GAP)
	var fits_above := beside.position.y - GAP - _sheet.size.y >= screen.position.y
	if fits_above:
		at.y = beside.position.y - GAP - _sheet.size.y
	_sheet.position = at.min(screen.end - _sheet.size).max(screen.position)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		close(_subject)


func _write(item: Dictionary, note: String) -> void:
	ItemWords.write_up(item, %Name, %Kind, %Rule)
	%Note.text = note
	for label: Label in [%Name, %Kind, %Rule, %Note]:
		label.custom_minimum_size.x = TEXT_WIDTH * Prefs.text_scale
		label.visible = not label.text.is_empty()
