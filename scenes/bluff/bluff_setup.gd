extends MenuScreen
## Bluff: choose the seats, each computer's King and level, an arena and the rules, then play.

const REMEMBERED_AS := "bluff"
const TILE := preload("res://scenes/bluff/level_tile.tscn")
const HOUSE_RULES := "res://scenes/bluff/house_rules.tscn"
## The options that have a row here. The others are under House Rules.
const IN_FRONT: Array[String] = ["seats", "ranks"]
const LEVEL_NOTES: Dictionary[String, String] = {
	"easy": "Easy calls on a hunch, and lies for no reason.",
	"medium": "Medium is honest when he can be, and calls what he doubts.",
	"hard": "Hard plans ahead and remembers where cards went.",
	"master": "Master weighs every card and learns your habits.",
}

## Every King, with the seated ones first.
var _cast: Array = []
var _tiles: Array[LevelTile] = []

@onready var _options: OptionList = %Options
@onready var _arenas: ArenaPicker = %Arenas


func _ready() -> void:
	var last: Dictionary = Menus.recall(REMEMBERED_AS)
	var levels: Array = last.levels if last.get("levels") is Array else []
	_cast = $Setup.cast(last.kings if last.get("kings") is Array else [])
	for place: int in _cast.size() - 1:
		_add_tile(levels[place] if place < levels.size() else null)
	_options.recall(last.merged({"seats": levels.size() + 1}))
	_arenas.choose(str(last.get("arena")))
	for key: String in _options.choice():
		_options.row(key).visible = key in IN_FRONT
	for control: Control in [%CallTimer, %HouseRules]:
		control.focus_entered.connect(_explain_control.bind(control))
		control.mouse_entered.connect(_explain_control.bind(control))
	_refresh()
	_explain("Choose a King to change his level.")


func _choice() -> Dictionary:
	var choice := _options.choice()
	choice["levels"] = _tiles.slice(0, choice.seats - 1).map(
		func(tile: LevelTile) -> String: return tile.level
	)
	choice["kings"] = _cast.map(func(king: Dictionary) -> String: return king.id)
	choice["arena"] = _arenas.chosen
	return choice


func _add_tile(level: Variant) -> void:
	var tile: LevelTile = TILE.instantiate()
	%Rivals.add_child(tile)
	tile.offer($Setup.levels(), level if level in $Setup.levels() else _cast[0].bot)
	tile.swapped.connect(_swap.bind(_tiles.size()))
	for noticed: Signal in [tile.pressed, tile.focus_entered, tile.mouse_entered]:
		noticed.connect(_explain_tile.bind(_tiles.size()))
	_tiles.append(tile)


## Gives the seat at [param place] to the next King who has none.
func _swap(place: int) -> void:
	var leaving: Dictionary = _cast[place]
	_cast[place] = _cast.pop_at(_options.choice().seats - 1)
	_cast.append(leaving)
	_refresh()
	_explain_tile(place)


func _refresh() -> void:
	var choice := _choice()
	for place: int in _tiles.size():
		_tiles[place].visible = place < choice.seats - 1
		_tiles[place].seat(_cast[place])
	var named := MatchTitle.translated($Setup.title(choice)).split(MatchTitle.SEPARATOR).slice(1)
	%HouseRules.text = MatchTitle.SEPARATOR.join(PackedStringArray([tr("House Rules")]) + named)


func _explain(text: String) -> void:
	%Help.text = text


func _explain_control(control: Control) -> void:
	_explain(control.accessibility_description)


func _explain_tile(place: int) -> void:
	_explain("%s %s" % [tr(_cast[place].habit), tr(LEVEL_NOTES[_tiles[place].level])])


func _on_option_changed(key: String) -> void:
	_refresh()
	if key == "seats" and _choice().seats == 2 and not _choice().set_aside:
		_explain("Two players know each other's hands. Set cards aside, under House Rules.")


func _on_house_rules_pressed() -> void:
	var rules := Stage.open(HOUSE_RULES, {"choice": _choice()})
	rules.changed.connect(_options.recall)
	rules.changed.connect(_refresh.unbind(1))


func _on_play_pressed() -> void:
	Menus.remember(REMEMBERED_AS, _choice())
	var problem: String = MatchDirector.start_bluff(_choice())
	if problem:
		Stage.notify(problem)
