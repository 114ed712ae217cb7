extends SideMatchScene
## Memory: ten tiles in a cabinet, turned two at a time.

## The share of a miss for which both tiles stay up to be remembered.
const LINGER: float = 0.72

var _tiles: Array[MemoryTile] = []
var _last_turned: MemoryTile
var _is_second_tile: bool = false


func _ready() -> void:
	_tiles.assign(%Tiles.get_children())
	for tile: MemoryTile in _tiles:
		tile.picture = ""
		tile.pressed.connect(_on_tile_pressed.bind(tile))


func _settle(view: Dictionary) -> void:
	show_figures(tr("Pairs: %d"), view.score)
	_is_second_tile = view.pictures.count(null) != view.owners.count(null)
	for index: int in _tiles.size():
		_tiles[index].picture = view.pictures[index] if view.pictures[index] else ""
		_tiles[index].award(-1 if view.owners[index] == null else side_of(view.owners[index]))


func _offer() -> void:
	banner.announce(tr("Now find its twin.") if _is_second_tile else tr("Your turn: pick a tile."))
	for tile: MemoryTile in _tiles:
		# Face-up tiles take the focus too, so that the arrows always step to a neighbour.
		tile.focus_mode = Control.FOCUS_ALL
		if str(tile.get_index()) in decision.options:
			tile.arm()
	(_last_turned if _last_turned else _tiles[int(decision.options[0])]).grab_focus()


func _withdraw() -> void:
	for tile: MemoryTile in _tiles:
		tile.disarm()
		tile.focus_mode = Control.FOCUS_NONE


func _waiting_words() -> String:
	return tr("{name} is picking a tile...")


func _show_tiles_laid(_event: Dictionary, seconds: float) -> void:
	banner.announce(tr("Five pairs are hiding."), seconds)
	show_figures(tr("Pairs: %d"), [0, 0])
	timeline.sound(0.0, &"card_shuffle")
	for tile: MemoryTile in _tiles:
		tile.award(-1)
		tile.turn("", timeline, seconds * 0.3, seconds * 0.06 * tile.get_index())


func _show_tile_turned(event: Dictionary, seconds: float) -> void:
	show_turn(event.seat)
	contestant(event.seat).ponder()
	_tiles[event.tile].turn(event.picture, timeline, seconds * 0.7)
	timeline.sound(0.0, &"tile_flip")


func _show_tiles_compared(event: Dictionary, seconds: float) -> void:
	if event.pair:
		_show_pair(event, seconds)
		return
	var titles := {"one": _tiles[event.tiles[0]].title(), "other": _tiles[event.tiles[1]].title()}
	banner.announce(tr("{one} and {other}: no pair.").format(titles), seconds)
	contestant(event.seat).king.act(&"idle")
	timeline.sound(0.0, &"goblin_laugh")
	timeline.sound(seconds * LINGER, &"tile_flip", 0.8)
	for index: int in event.tiles:
		_tiles[index].turn("", timeline, seconds * (1.0 - LINGER), seconds * LINGER)


func _show_pair(event: Dictionary, seconds: float) -> void:
	banner.announce(words_for(event.seat, tr("A pair for you!"), tr("A pair for {name}!")), seconds)
	show_figures(tr("Pairs: %d"), event.score)
	react_to_round(event.seat)
	timeline.sound(0.0, &"tile_match")
	for index: int in event.tiles:
		_tiles[index].award(side_of(event.seat))
		_tiles[index].hop(timeline, seconds * 0.6)


func _on_tile_pressed(tile: MemoryTile) -> void:
	_last_turned = tile
	answer([str(tile.get_index())])
