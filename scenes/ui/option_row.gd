class_name OptionRow
extends PanelContainer
## A label and a value that steps left and right through [member choices].

## Emitted when the player has picked the choice at [param index].
signal stepped(index: int)

const PIP_PITCH := 12.0
const PIP_HEIGHT := 4.0
const UNLIT := Color("5b3d7a")

## What the row sets.
@export var title: String = "":
	set(value):
		title = value
		_refresh()
## The values on offer. They are translated unless [member translate_choices] is off.
@export var choices: PackedStringArray = []:
	set(value):
		choices = value
		_refresh()
## The choice on show. Setting it does not emit [signal stepped].
@export var index: int = 0:
	set(value):
		index = value
		_refresh()
## Whether the last choice leads round to the first. If not, the pips fill like a gauge.
@export var wraps: bool = true
## Turn this off for choices that users wrote.
@export var translate_choices: bool = true

@onready var _value: Label = %Value


func _ready() -> void:
	_refresh()


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus"), Rect2(Vector2.ZERO, size))


func _gui_input(event: InputEvent) -> void:
	for action: StringName in [&"ui_left", &"ui_right"]:
		if event.is_action_pressed(action, true):
			accept_event()
			# A leaning stick sends a stream of events, of which only the first is a press.
			if (
				event is not InputEventJoypadMotion
				or Input.is_action_just_pressed_by_event(action, event)
			):
				step(-1 if action == &"ui_left" else 1)
	if event.is_action_pressed(&"ui_accept"):
		accept_event()
		step(1)


## Moves [param by] choices, as the player would.
func step(by: int) -> void:
	if choices.is_empty():
		return
	var next := posmod(index + by, choices.size()) if wraps else index + by
	if next == index or next < 0 or next >= choices.size():
		return
	index = next
	Sound.play(&"ui_toggle", 0.9 + 0.3 * index / choices.size())
	stepped.emit(index)


func _on_arrow_pressed(by: int) -> void:
	grab_focus(true)
	step(by)


func _on_value_drawn() -> void:
	var pitch := minf(PIP_PITCH, _value.size.x / maxi(choices.size(), 1))
	var left := (_value.size.x - pitch * choices.size()) / 2.0
	# In a tall row the pips stay with the words.
	var foot := minf(_value.size.y, (_value.size.y + _value.get_line_height()) / 2.0 + PIP_PITCH)
	for pip: int in choices.size():
		var lit := pip == index or (pip < index and not wraps)
		var rect := Rect2(left + pip * pitch, foot - PIP_HEIGHT - 3.0, pitch * 0.75, PIP_HEIGHT)
		_value.draw_rect(rect, Palette.GOLD if lit else UNLIT)


func _refresh() -> void:
	if not is_node_ready():
		return
	var choice := choices[index] if index >= 0 and index < choices.size() else ""
	(%Title as Label).text = title
	_value.text = tr(choice) if translate_choices else choice
	_value.queue_redraw()
	(%Previous as Button).disabled = not wraps and index <= 0
	(%Next as Button).disabled = not wraps and index >= choices.size() - 1
	accessibility_name = "%s: %s" % [tr(title), _value.text]
