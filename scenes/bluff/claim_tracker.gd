class_name ClaimTracker
extends PanelContainer
## How many cards have been claimed of each rank since the pile was taken. A setting hides it.

const COLUMN := preload("res://scenes/bluff/claim_column.tscn")
const UNCLAIMED_ALPHA := 0.65

## Behind a rank that has been claimed. It keeps neighbouring counts from reading as one number.
@export var cell: StyleBox

var _view: Dictionary = {}


func _ready() -> void:
	Prefs.changed.connect(func() -> void: show_view(_view))
	for rank: int in range(CardNames.LOWEST_RANK, CardNames.ACE + 1):
		var column: Control = COLUMN.instantiate()
		column.get_node(^"Rank").text = CardNames.index(rank)
		%Columns.add_child(column)


func show_view(view: Dictionary) -> void:
	_view = view
	visible = Prefs.tracker and not view.is_empty()
	if not visible:
		return
	for column: Control in %Columns.get_children():
		var count: int = view.claimed[column.get_index()]
		column.get_node(^"Count").text = str(count) if count > 0 else "·"
		column.modulate.a = 1.0 if count > 0 else UNCLAIMED_ALPHA
		column.accessibility_name = CardNames.many(
			column.get_index() + CardNames.LOWEST_RANK, count
		)
	%Columns.queue_redraw()


func _on_columns_drawn() -> void:
	for column: Control in %Columns.get_children():
		if _view and _view.claimed[column.get_index()] > 0:
			%Columns.draw_style_box(cell, column.get_rect())
