extends MenuScreen
## Casual Mode: choose an opponent, an arena, a ruleset and modifiers, then play.

const REMEMBERED_AS := "duel"
const RANDOM := {"name": "random", "title": "A random one"}
## A modifier with a longer name is cut short, rather than widen its column.
const WHOLE_NAME_LETTERS := 15

var _rulesets: Array = Menus.entries("ruleset")
var _side_matches: Array = Menus.side_matches().filter(_is_allowed) + [RANDOM]
var _modifiers: Dictionary[String, Button] = {}
var _excluded: Dictionary = {}

@onready var _opponents: OpponentPicker = %Opponents
@onready var _arenas: ArenaPicker = %Arenas
@onready var _ruleset: OptionRow = %Ruleset
@onready var _side_match: OptionRow = %SideMatch


func _ready() -> void:
	var last: Dictionary = Menus.recall(REMEMBERED_AS)
	_ruleset.choices = _column(_rulesets, "name")
	_ruleset.index = maxi(0, _column(_rulesets, "id").find(str(last.get("ruleset"))))
	_side_match.choices = _column(_side_matches, "title")
	_side_match.index = maxi(0, _column(_side_matches, "name").find(str(last.get("side_match"))))
	_arenas.choose(str(last.get("arena")))
	_opponents.choose(str(last.get("opponent")))
	for modifier: Dictionary in Menus.entries("modifier"):
		_add_modifier(modifier, modifier.id in last.get("modifiers", []))
	_refresh()
	_explain_ruleset()


func _choice() -> Dictionary:
	var on := func(id: String) -> bool: return _modifiers[id].button_pressed
	return {
		"opponent": _opponents.chosen,
		"arena": _arenas.chosen,
		"ruleset": _rulesets[_ruleset.index].id,
		"modifiers": _modifiers.keys().filter(on),
		"side_match": _side_matches[_side_match.index].name,
		"timed_side_matches": Prefs.timed_side_matches,
	}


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
	%Modifiers.add_child(box)
	_modifiers[modifier.id] = box


## Shows the numbers that the choice leads to, and dims the modifiers it excludes.
func _refresh() -> void:
	var preview: Dictionary = Menus.preview_duel(_choice())
	_excluded = preview.excluded
	for id: String in _modifiers:
		_modifiers[id].modulate.a = 0.45 if id in _excluded else 1.0
	%Play.disabled = not preview.problem.is_empty()
	var numbers := tr("{hp} HP · {damage} damage · hand of {hand} · {deck} cards")
	%Numbers.text = preview.problem if preview.problem else numbers.format(preview.rules)


func _explain_ruleset() -> void:
	%Help.text = tr(_rulesets[_ruleset.index].description)


func _explain_side_match() -> void:
	var rule: String = _side_matches[_side_match.index].get("rule", "Any of them, by chance.")
	%Help.text = tr(rule)


func _explain_modifier(modifier: Dictionary) -> void:
	%Help.text = _excluded.get(modifier.id, tr(modifier.description))


func _on_modifier_toggled(on: bool, modifier: Dictionary) -> void:
	if on and modifier.id in _excluded:
		_modifiers[modifier.id].set_pressed_no_signal(false)
		Sound.play(&"ui_error")
		Stage.notify(_excluded[modifier.id])
	_refresh()
	_explain_modifier(modifier)


func _on_play_pressed() -> void:
	Menus.remember(REMEMBERED_AS, _choice())
	var problem: String = MatchDirector.start_duel(_choice())
	if problem:
		Stage.notify(problem)


static func _is_allowed(side_match: Dictionary) -> bool:
	return Prefs.timed_side_matches or not side_match.timed


static func _column(rows: Array, key: String) -> PackedStringArray:
	return rows.map(func(row: Dictionary) -> String: return row[key])
