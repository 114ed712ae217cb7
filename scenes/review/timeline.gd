class_name ReviewTimeline
extends Control
## Every play of a match as a column, as tall as the chance that it was a lie.
##
## Others' claims rise from the line and the viewer's hang below it, each tipped with its grade.
## Place 0 is the summary. A long match scrolls to keep the chosen place in sight.

## Emitted when another place has been chosen.
signal place_changed(place: int)

const CROWN := preload("res://assets/ui/crown.svg")
const SPARK := preload("res://assets/ui/spark.svg")
const SLOT := Vector2(26.0, 64.0)  ## The least and most width of a place.
const BADGE := 22.0
const LINE_AT := 0.55  ## Of the height.
const STUB := 4.0
const LEAP := 10
const OWN := Color("b592e0")

@export var cursor: StyleBox
@export var column: StyleBoxFlat

## The chosen place: 0, or the number of a step.
var place: int = 0:
	set(value):
		var before := place
		place = clampi(value, 0, _steps.size())
		if place != before:
			queue_redraw()
			place_changed.emit(place)

var _steps: Array = []
var _seat := 0
var _first := 0


func _gui_input(event: InputEvent) -> void:
	var moves: Dictionary[StringName, int] = {
		&"ui_left": -1,
		&"ui_right": 1,
		&"ui_page_up": -LEAP,
		&"ui_page_down": LEAP,
		&"ui_home": -place,
		&"ui_end": _steps.size(),
	}
	for action: StringName in moves:
		if _is_fresh_press(event, action):
			place += moves[action]
		if event.is_action(action):
			accept_event()
	if event is InputEventMouse:
		_point(event)


func _draw() -> void:
	var slot := _slot()
	var room := maxi(floori(size.x / slot), 1)
	var margin := mini(2, floori((room - 1) / 2.0))
	_first = clampi(_first, place + margin - room + 1, place - margin)
	_first = clampi(_first, 0, maxi(_steps.size() + 1 - room, 0))
	var last := mini(_first + room, _steps.size() + 1)
	var line := size.y * LINE_AT
	draw_style_box(cursor, Rect2((place - _first) * slot, 0.0, slot, size.y))
	draw_line(Vector2(0.0, line), Vector2(size.x, line), Color(Palette.PARCHMENT, 0.3), 2.0)
	for index: int in range(_first, last):
		var foot := Vector2((index - _first + 0.5) * slot, line)
		if index == 0:
			_draw_icon(CROWN, foot - Vector2(0.0, BADGE * 0.7), minf(slot - 4.0, 40.0))
		else:
			_draw_step(_steps[index - 1], foot, minf(slot * 0.55, BADGE))
	if has_focus():
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


## Lays out the [param steps] of the review for [param seat].
func show_steps(steps: Array, seat: int) -> void:
	_steps = steps
	_seat = seat
	queue_redraw()


## A leaning stick sends a stream of presses, of which only the first counts.
func _is_fresh_press(event: InputEvent, action: StringName) -> bool:
	if event is InputEventJoypadMotion:
		return Input.is_action_just_pressed_by_event(action, event)
	return event.is_action_pressed(action, true)


func _point(event: InputEventMouse) -> void:
	var button := event as InputEventMouseButton
	var pressed := button.button_index if button and button.pressed else MOUSE_BUTTON_NONE
	if pressed == MOUSE_BUTTON_WHEEL_UP:
		place -= 1
	elif pressed == MOUSE_BUTTON_WHEEL_DOWN:
		place += 1
	elif pressed == MOUSE_BUTTON_LEFT or event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		place = _first + floori(event.position.x / _slot())


func _slot() -> float:
	return clampf(floorf(size.x / (_steps.size() + 1)), SLOT.x, SLOT.y)


func _draw_step(step: Dictionary, foot: Vector2, width: float) -> void:
	if step.rank == 0:
		_draw_icon(SPARK, foot, BADGE)
		return
	var own: bool = step.seat == _seat
	var reach := (size.y - foot.y if own else foot.y) - BADGE
	var height := lerpf(STUB, reach, step.odds.lie if step.odds else 0.0)
	var colour := OWN if own else Palette.PARCHMENT
	column.border_color = colour
	column.bg_color = colour if step.called else Color(colour, 0.12)
	var top := foot.y if own else foot.y - height
	draw_style_box(column, Rect2(foot.x - width / 2.0, top, width, height))
	if step.grade:
		var middle := top + height + BADGE / 2.0 if own else top - BADGE / 2.0
		_draw_icon(ReviewWording.BADGES[step.grade], Vector2(foot.x, middle), BADGE)


func _draw_icon(icon: Texture2D, centre: Vector2, width: float) -> void:
	var extent := icon.get_size() * width / icon.get_width()
	draw_texture_rect(icon, Rect2(centre - extent / 2.0, extent), false)
