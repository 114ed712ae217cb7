extends MenuScreen
## The Side Match Hall: any side match, at once, against any opponent.

const REMEMBERED_AS := "hall"
const TILE := preload("res://scenes/hall/hall_tile.tscn")

@onready var _opponents: OpponentPicker = %Opponents


func _ready() -> void:
	var last: Dictionary = Menus.recall(REMEMBERED_AS)
	_opponents.choose(str(last.get("opponent")))
	for about: Dictionary in Menus.side_matches().filter(Prefs.allows):
		var tile: Button = TILE.instantiate()
		tile.text = about.title
		tile.accessibility_description = tr(about.rule)
		tile.icon = ItemArt.side_match(about.name)
		tile.focus_entered.connect(%Rule.set_text.bind(about.rule))
		tile.mouse_entered.connect(%Rule.set_text.bind(about.rule))
		tile.pressed.connect(_play.bind(about.name))
		%Games.add_child(tile)
		if first_focus == null or about.name == str(last.get("name")):
			first_focus = tile


func _play(side_match: String) -> void:
	var choice := {"opponent": _opponents.chosen, "name": side_match}
	Menus.remember(REMEMBERED_AS, choice)
	var problem: String = MatchDirector.start_side_match(choice)
	if problem:
		Stage.notify(problem)
