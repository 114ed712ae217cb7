class_name ManualBook
extends TextureRect
## An open book. A chapter flows over as many pages as its text needs, and two are shown.

## Emitted when other pages are showing, or their number has changed.
signal turned

const PASSAGE := preload("res://scenes/manual/passage.tscn")
const PLATE := "res://scenes/manual/plates/%s.tscn"
## Given as a spread, it stays the last one while the pages are still being laid out.
const LAST := 1 << 16

var _spread: int = 0

@onready var _flow: VFlowContainer = %Flow
@onready var _title: Label = %Title


## Opens [param chapter] at the pair of pages numbered [param at], from 0.
func open(chapter: Dictionary, at: int = 0) -> void:
	for old: Node in _flow.get_children().slice(1):
		_flow.remove_child(old)
		old.queue_free()
	_title.text = chapter.title
	_flow.add_child((load(PLATE % chapter.plate) as PackedScene).instantiate())
	for each: Dictionary in chapter.passages:
		var passage: ManualPassage = PASSAGE.instantiate()
		_flow.add_child(passage)
		passage.write(each)
	_spread = at


## Turns [param step] leaves within the chapter, and tells whether there were that many.
func turn(step: int) -> bool:
	var wanted := spread() + step
	if wanted < 0 or wanted >= spreads():
		return false
	_spread = wanted
	_show_spread()
	return true


## Sweeps a leaf over the spine: forwards if [param step] is positive.
func flutter(step: int) -> void:
	Sound.play(&"page")
	if not Prefs.reduced_motion:
		$Turn.stop()
		$Turn.play(&"turn", -1.0, signf(step), step < 0)


## The pair of pages on show, from 0.
func spread() -> int:
	return mini(_spread, spreads() - 1)


func spreads() -> int:
	return maxi(1, ceili(_flow.get_line_count() / 2.0))


func _show_spread() -> void:
	var stride := 2 * (_title.custom_minimum_size.x + _flow.get_theme_constant(&"h_separation"))
	var left_page := 2 * spread() + 1
	_flow.position.x = -stride * spread()
	%LeftFolio.text = str(left_page)
	%RightFolio.text = str(left_page + 1)
	%Blank.visible = left_page == _flow.get_line_count()
	turned.emit()


func _on_flow_sorted() -> void:
	_show_spread.call_deferred()
