class_name OptionButtons
extends HBoxContainer
## A row of guarded buttons, one for each option of a decision.

## The button of [param option] was pressed.
signal picked(option: String)
## The button of [param option] came under the pointer or the focus.
signal previewed(option: String)

const BUTTON: PackedScene = preload("res://scenes/ui/guarded_button.tscn")

## The width of a button whose words need no more.
@export var button_width: float = 220.0
## The untranslated words on each option's button. An option not listed shows its own name.
@export var labels: Dictionary[String, String] = {}
## A picture for each option that has one.
@export var icons: Dictionary[String, Texture2D] = {}
## A theme variation for each option that is not to be a GoldButton.
@export var styles: Dictionary[String, StringName] = {}


## Shows a button for each of [param options] and focuses [param suggested], or else the first.
func offer(options: Array, suggested: String = "") -> void:
	withdraw()
	var wanted: Control
	for option: String in options:
		var button: GuardedButton = BUTTON.instantiate()
		button.text = labels.get(option, option.capitalize())
		button.accessibility_name = button.text
		button.icon = icons.get(option)
		button.theme_type_variation = styles.get(option, &"GoldButton")
		button.custom_minimum_size.x = button_width
		button.pressed.connect(picked.emit.bind(option))
		button.focus_entered.connect(previewed.emit.bind(option))
		button.mouse_entered.connect(previewed.emit.bind(option))
		add_child(button)
		if option == suggested:
			wanted = button
	Focus.take(self, wanted)


## Removes the buttons.
func withdraw() -> void:
	for button: GuardedButton in get_children():
		button.disarm()
		button.hide()
		button.queue_free()
