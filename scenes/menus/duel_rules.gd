class_name DuelRules
extends VBoxContainer
## A duel's ruleset, side match and modifiers, for a set-up screen.

## Emitted when the player has chosen other rules.
signal changed
## Emitted with a translated line on the choice that the player has come to.
signal explained(help: String)

const SMUGGLER := "smuggler"
## A modifier with a longer name is cut short, rather than widen its column.
const WHOLE_NAME_LETTERS := 15
## More rows of modifiers than this scroll.
const MOST_ROWS := 4
const EXCLUDED_ALPHA := 0.45

## Off where leaving for a lesson would be unwelcome.
@export var offers_lesson: bool = false

var _rulesets: Array = _steps_of("ruleset")
var _side_matches: Array = _steps_of("side_match").filter(_is_allowed)
var _modifiers: Dictionary[String, Button] = {}
## Why each modifier that the chosen ones exclude cannot be had.
var _excluded: Dictionary = {}

@onready var _ruleset: OptionRow = $Ruleset
@onready var _side_match: OptionRow = $SideMatch
@onready var _grid: GridContainer = %Modifiers


## Offers everything there is, starting from the [param last] choice or what is left of it.
func recall(last: Dictionary) -> void:
	var usual := {}
	for option: Dictionary in Menus.options("duel"):
		usual[option.key] = option.default
	_offer(_ruleset, _rulesets, [last.get("ruleset"), usual.ruleset])
	_offer(_side_match, _side_matches, [last.get("side_match"), usual.side_match])
	var were_on: Array = last.modifiers if last.get("modifiers") is Array else []
	for modifier: Dictionary in Menus.entries("modifier"):
		_add_modifier(modifier, modifier.id in were_on)
	_dim_excluded()
	_tempt()
	_explain_ruleset()


## The "ruleset", "modifiers", "side_match" and "timed_side_matches" of a duel's choice.
func choice() -> Dictionary:
	var on := func(id: String) -> bool: return _modifiers[id].button_pressed
	return {
		"ruleset": _rulesets[_ruleset.index].value,
		"modifiers": _modifiers.keys().filter(on),
		"side_match": _side_matches[_side_match.index].value,
		"timed_side_matches": Prefs.timed_side_matches,
	}


## Fills [param row] with [param steps], at the first of the [param wanted] values that it has.
func _offer(row: OptionRow, steps: Array, wanted: Array) -> void:
	var values := Array(_column(steps, "value"))
	row.choices = _column(steps, "label")
	row.index = values.find((wanted + values).filter(values.has)[0])


## Invites the player to try Smuggler and, once it is chosen, to take its lesson.
func _tempt() -> void:
	var chosen: bool = _rulesets[_ruleset.index].value == SMUGGLER
	%Temptation.visible = offers_lesson or not chosen
	%Temptation.text = (
		"New to it? Take the Smuggler lesson" if chosen else "Try Smuggler, where a lie pays!"
	)


func _add_modifier(modifier: Dictionary, on: bool) -> void:
	var box := CheckBox.new()
	box.text = modifier.name
	box.button_pressed = on
	if tr(modifier.name).length() > WHOLE_NAME_LETTERS:
		box.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	box.size_flags_horizontal = SIZE_EXPAND_FILL
	box.accessibility_description = tr(modifier.description)
	box.toggled.connect(_on_modifier_toggled.bind(modifier))
	box.focus_entered.connect(_explain_modifier.bind(modifier))
	box.mouse_entered.connect(_explain_modifier.bind(modifier))
	_grid.add_child(box)
	_modifiers[modifier.id] = box


func _dim_excluded() -> void:
	_excluded = Menus.preview_duel(choice()).excluded
	for id: String in _modifiers:
		_modifiers[id].modulate.a = EXCLUDED_ALPHA if id in _excluded else 1.0


func _explain_ruleset() -> void:
	explained.emit(tr(_rulesets[_ruleset.index].help))


func _explain_side_match() -> void:
	explained.emit(tr(_side_matches[_side_match.index].help))


func _explain_modifier(modifier: Dictionary) -> void:
	var why: Dictionary = _excluded.get(modifier.id, {})
	if why:
		explained.emit(Template.fill(tr(why.template), {"one": tr(why.one), "two": tr(why.two)}))
	else:
		explained.emit(tr(modifier.description))


func _on_temptation_pressed() -> void:
	if _rulesets[_ruleset.index].value == SMUGGLER:
		MatchDirector.start_lesson(SMUGGLER)
	else:
		_ruleset.step(_column(_rulesets, "value").find(SMUGGLER) - _ruleset.index)


func _on_ruleset_stepped() -> void:
	_tempt()
	changed.emit()
	_explain_ruleset()


func _on_modifier_toggled(on: bool, modifier: Dictionary) -> void:
	if on and modifier.id in _excluded:
		_modifiers[modifier.id].set_pressed_no_signal(false)
		Sound.play(&"ui_error")
	_dim_excluded()
	changed.emit()
	_explain_modifier(modifier)


func _on_modifiers_resized() -> void:
	var rows := ceili(float(_grid.get_child_count()) / _grid.columns)
	var whole: float = %Margin.get_combined_minimum_size().y
	%Scroll.custom_minimum_size.y = whole * mini(rows, MOST_ROWS) / maxi(rows, 1)


static func _steps_of(key: String) -> Array:
	var options: Array = Menus.options("duel")
	return options[_column(options, "key").find(key)].steps


## A setting leaves out the side matches that are played against the clock.
static func _is_allowed(step: Dictionary) -> bool:
	var is_barred := func(about: Dictionary) -> bool:
		return about.name == step.value and not Prefs.allows(about)
	return not Menus.side_matches().any(is_barred)


static func _column(rows: Array, key: String) -> PackedStringArray:
	return rows.map(func(row: Dictionary) -> String: return row[key])
