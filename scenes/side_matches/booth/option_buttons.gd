class_name OptionButtons
extends HBoxContainer
## A row of guarded buttons, one for each option of a decision.

## The button of [param option] was pressed.
signal picked(option: String)

const BUTTON: PackedScene = preload("res://scenes/ui/guarded_button.tscn")
const WIDEST_BUTTON: float = 220.0

## The untranslated words on each option's button. An option not listed shows its own name.
@export var labels: Dictionary[String, String] = {}
## A picture for each option that has one.
@export var icons: Dictionary[String, Texture2D] = {}
## A theme variation for each option that is not to be a GoldButton.
@export var styles: Dictionary[String, StringName] = {}


## Shows a button for each of [param options] and focuses the first.
func offer(options: Array) -> void:
	withdraw()
	var gap := get_theme_constant(&"separation")
	for option: String in options:
		var button: GuardedButton = BUTTON.instantiate()
		button.text = labels.get(option, option.capitalize())
		button.accessibility_name = button.text
		button.icon = icons.get(option)
		button.theme_type_variation = styles.get(option, &"GoldButton")
		button.custom_minimum_size.x = minf(WIDEST_BUTTON, size.x / options.size() - gap)
		button.pressed.connect(picked.emit.bind(option))
		add_child(button)
	Focus.take(self)


## How many pixels the buttons on offer take up.
func width() -> float:
	return get_minimum_size().x


## Removes the buttons.
func withdraw() -> void:
	for button: GuardedButton in get_children():
		button.disarm()
		button.hide()
		button.queue_free()
