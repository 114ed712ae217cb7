extends MenuScreen
## Bluff: choose the seats, each computer's level, an arena and the table's options, then play.

const REMEMBERED_AS := "bluff"
const TILE := preload("res://scenes/bluff/level_tile.tscn")
const USUAL_RIVALS := 3
const LEVEL_NOTES: Dictionary[String, String] = {
	"easy": "Easy calls on a hunch, and lies when there is no need.",
	"medium": "Medium is honest when he can be, and calls what cannot be true.",
	"hard": "Hard plans ahead, remembers where cards went and presses the leader.",
	"master": "Master weighs every card, learns your habits and searches for a way out.",
}

var _tiles: Array[LevelTile] = []

@onready var _players: OptionRow = %Players
@onready var _set_aside: OptionRow = %SetAside
@onready var _arenas: ArenaPicker = %Arenas


func _ready() -> void:
	var last: Dictionary = Menus.recall(REMEMBERED_AS)
	var levels: Array = last.levels if last.get("levels") is Array else []
	for player: Dictionary in $Setup.cast().slice(0, 5):
		_add_tile(player, levels[_tiles.size()] if _tiles.size() < levels.size() else null)
	_players.index = mini(levels.size() if levels else USUAL_RIVALS, _tiles.size()) - 1
	_set_aside.index = int(is_same(last.get("set_aside"), true))
	_arenas.choose(str(last.get("arena")))
	for row: OptionRow in %Options.get_children():
		row.focus_entered.connect(_explain.bind(row.accessibility_description))
		row.mouse_entered.connect(_explain.bind(row.accessibility_description))
	_refresh()


func _choice() -> Dictionary:
	var seated := _tiles.slice(0, _players.index + 1)
	return {
		"levels": seated.map(func(tile: LevelTile) -> String: return tile.level),
		"arena": _arenas.chosen,
		"set_aside": _set_aside.index == 1,
	}


func _add_tile(player: Dictionary, level: Variant) -> void:
	var tile: LevelTile = TILE.instantiate()
	%Rivals.add_child(tile)
	tile.seat(player, $Setup.levels(), level)
	for noticed: Signal in [tile.pressed, tile.focus_entered, tile.mouse_entered]:
		noticed.connect(func() -> void: _explain(LEVEL_NOTES[tile.level]))
	_tiles.append(tile)


func _refresh() -> void:
	for tile: LevelTile in _tiles:
		tile.visible = tile.get_index() <= _players.index
	if _players.index == 0 and _set_aside.index == 0:
		_explain("Two players know each other's hands. Set cards aside for a better game.")
	else:
		_explain("Choose a King to change his level.")


func _explain(text: String) -> void:
	%Help.text = text


func _on_play_pressed() -> void:
	Menus.remember(REMEMBERED_AS, _choice())
	var problem: String = MatchDirector.start_bluff(_choice())
	if problem:
		Stage.notify(problem)
