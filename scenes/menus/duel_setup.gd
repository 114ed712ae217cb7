extends MenuScreen
## Casual Mode: choose an opponent, an arena, a ruleset and modifiers, then play.

const REMEMBERED_AS := "duel"

@onready var _opponents: OpponentPicker = %Opponents
@onready var _arenas: ArenaPicker = %Arenas
@onready var _rules: DuelRules = %Rules


func _ready() -> void:
	var last: Dictionary = Menus.recall(REMEMBERED_AS)
	_arenas.choose(str(last.get("arena")))
	_opponents.choose(str(last.get("opponent")))
	_rules.recall(last)
	_show_numbers()


func _choice() -> Dictionary:
	return _rules.choice().merged({"opponent": _opponents.chosen, "arena": _arenas.chosen})


func _show_numbers() -> void:
	var preview: Dictionary = Menus.preview_duel(_choice())
	%Play.disabled = not preview.problem.is_empty()
	var numbers := tr("{hp} HP · {damage} damage · hand of {hand} · {deck} cards")
	%Numbers.text = preview.problem if preview.problem else numbers.format(preview.rules)


func _explain(help: String) -> void:
	%Help.text = help


func _on_play_pressed() -> void:
	Menus.remember(REMEMBERED_AS, _choice())
	var problem: String = MatchDirector.start_duel(_choice())
	if problem:
		Stage.notify(problem)
