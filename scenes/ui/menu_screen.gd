class_name MenuScreen
extends Control
## Base of every full-screen menu: backdrop, title ribbon, content area and a way back.
##
## Inherit menu_screen.tscn, and fill Layout/Content, Layout/Footer and its plate for help.

## The least room left around the layout, across and down, in pixels.
const MARGINS := Vector2(24, 28)
## In a window taller than this the content keeps its shape, and stands in the middle.
const TALLEST := 800.0
## The plate keeps room for two lines, so that the menu stands still as its help changes.
const PLATE_HEIGHT := 70.0

## The words on the ribbon.
@export var title: String = "":
	set(value):
		title = value
		if is_node_ready():
			_show_title()
## Where Back leads.
@export_file("*.tscn") var back_path: String = "res://scenes/menus/title.tscn"
## The control focused on arrival. By default, the first that can be.
@export var first_focus: Control


# Unlike _ready, this runs as well as an inheriting script's own.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		_show_title()
		($Layout/Footer/Gap as Control).custom_minimum_size.y = PLATE_HEIGHT * Prefs.text_scale
		Focus.link_row(%Footer)
		_take_focus.call_deferred()
		resized.connect(_fit)
		($Layout as Control).resized.connect(_fit)
		_fit()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		Sound.play(&"ui_back")
		back()
	elif Focus.is_navigation(event):
		_take_focus()


## Leaves the menu. Override it to do something else.
func back() -> void:
	Stage.go(back_path)


func _show_title() -> void:
	accessibility_name = title
	(%Ribbon as Banner).announce(tr(title), 0.0)


## Long words or large text shrink the menu, rather than push its buttons off the screen.
func _fit() -> void:
	var layout: Control = $Layout
	var spare := roundi(maxf(0.0, size.y - TALLEST) / 2.0)
	%Content.add_theme_constant_override(&"margin_top", spare)
	%Content.add_theme_constant_override(&"margin_bottom", spare)
	var room := (size - MARGINS).max(Vector2.ONE) / layout.size
	layout.pivot_offset_ratio = Vector2(0.5, 0.0)
	layout.scale = Vector2.ONE * minf(1.0, minf(room.x, room.y))


func _take_focus() -> void:
	if is_inside_tree() and not get_viewport().gui_get_focus_owner():
		Focus.take(self, first_focus)
