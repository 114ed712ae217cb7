class_name Explainer
extends Node
## Shows a [RuleCard] while its parent, a Control, is under the pointer or has the focus.

@export var title: String = ""
@export_multiline var rule: String = ""

var _hovered: bool = false

@onready var _subject: Control = get_parent()


func _ready() -> void:
	_subject.focus_mode = Control.FOCUS_ALL
	_subject.mouse_filter = Control.MOUSE_FILTER_PASS
	_subject.mouse_entered.connect(_on_hovered.bind(true))
	_subject.mouse_exited.connect(_on_hovered.bind(false))
	_subject.focus_entered.connect(_refresh)
	_subject.focus_exited.connect(_refresh)
	_subject.draw.connect(_draw_ring)


func _refresh() -> void:
	_subject.accessibility_description = tr(rule)
	_subject.queue_redraw()
	if _hovered or _subject.has_focus(true):
		RuleCard.open(_subject, {"name": title, "rule": rule})
	else:
		RuleCard.close(_subject)


func _draw_ring() -> void:
	if _subject.has_focus(true):
		var ring := ThemeDB.get_project_theme().get_stylebox(&"focus", &"Button")
		_subject.draw_style_box(ring, Rect2(Vector2.ZERO, _subject.size))


func _on_hovered(inside: bool) -> void:
	_hovered = inside
	_refresh()
