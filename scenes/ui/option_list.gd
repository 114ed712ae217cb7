class_name OptionList
extends VBoxContainer
## A row for each option that a game declares in Python, with the values and words given there.

## Emitted when the player has given the option [param key] another value.
signal changed(key: String)
## Emitted with a translated line on the option that the player has come to.
signal explained(help: String)

const ROW := preload("res://scenes/ui/option_row.tscn")

## Whose options: a game's name, or "table" for those of any online table.
@export var subject: String = "bluff"
## The keys of options that this screen has no row for.
@export var left_out: PackedStringArray = []

var _options: Dictionary[String, Dictionary] = {}
var _rows: Dictionary[String, OptionRow] = {}


func _ready() -> void:
	for option: Dictionary in Menus.options(subject):
		if option.key not in left_out:
			_add_row(option)


## Shows the values of [param last]. An option that it lacks, or has no step for, is left as it is.
func recall(last: Dictionary) -> void:
	for key: String in _rows:
		var values: Array = _options[key].steps.map(_value_of)
		if last.get(key) in values:
			_rows[key].index = values.find(last[key])


## Every option's value, by key.
func choice() -> Dictionary:
	var chosen := {}
	for key: String in _rows:
		chosen[key] = _step(key).value
	return chosen


## The row of the option [param key], for a screen to hide or focus.
func row(key: String) -> OptionRow:
	return _rows[key]


func _add_row(option: Dictionary) -> void:
	var added: OptionRow = ROW.instantiate()
	var key: String = option.key
	added.name = key.to_pascal_case()
	added.title = option.title
	added.translate_choices = false
	added.choices = option.steps.map(_label_of)
	added.wraps = option.default is bool or option.default is String
	added.accessibility_description = tr(option.help)
	added.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(added)
	_options[key] = option
	_rows[key] = added
	recall({key: option.default})
	added.focus_entered.connect(_explain.bind(key))
	added.mouse_entered.connect(_explain.bind(key))
	added.stepped.connect(_on_stepped.bind(key).unbind(1))


func _step(key: String) -> Dictionary:
	return _options[key].steps[_rows[key].index]


func _value_of(step: Dictionary) -> Variant:
	return step.value


func _label_of(step: Dictionary) -> String:
	return tr(step.label).format(step)


func _explain(key: String) -> void:
	explained.emit(tr(_step(key).help if _step(key).help else _options[key].help))


func _on_stepped(key: String) -> void:
	_explain(key)
	changed.emit(key)
