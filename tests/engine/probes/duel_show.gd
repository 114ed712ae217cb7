extends Node
## Continues a saved, rigged duel through the real scenes, then plays rematch after rematch.

const REMATCHES := 50
## Matches played before the first measurement, so that every cache is warm.
const WARM_UP := 6
const CHOICE := {"ruleset": "quick", "modifiers": ["half-hp", "double-damage"]}

var _facts := {"released": [], "nodes": [], "bytes": []}


func _ready() -> void:
	await _watch_rigged_duel()
	# Each is kept from when it is first dealt, which may be many matches in.
	for picture: String in CardFace.pictures():
		Kept.resource(picture).get_rid()
	Engine.time_scale = 8.0
	MatchDirector.start_duel(CHOICE)
	for played: int in WARM_UP + REMATCHES:
		var screen: MatchScreen = await Stage.arrived
		await _play_out(screen)
		if played >= WARM_UP:
			_facts.nodes.append(_nodes_beside(screen))
			_facts.bytes.append(OS.get_static_memory_usage())
		MatchDirector.rematch()
	await Stage.arrived
	print("PROBE ", JSON.stringify(_facts))
	get_tree().quit()


func _watch_rigged_duel() -> void:
	MatchDirector.continue_saved("rigged")
	var screen: MatchScreen = await Stage.arrived
	screen.crowd.burst_released.connect(func(count: int) -> void: _facts.released.append(count))
	for picks: Array in [["4C"], ["believe"], ["RESET"]]:
		await _until_asked(screen, false)
		screen.answer(picks)
	await _until_asked(screen, false)
	var cards: DuelCards = screen.get_node(^"%Cards")
	_facts.after_reset = {
		"discard": cards.discard.count,
		"hand": cards.hand.cards().map(func(card: Card) -> String: return card.code),
		"loose_cards": cards.find_children("*", "Card", false, false).size(),
		"view": screen.view,
	}


func _play_out(screen: MatchScreen) -> void:
	while await _until_asked(screen, true):
		screen.answer(screen.decision.options.slice(-1))


## False when the match ends instead.
func _until_asked(screen: MatchScreen, skipping: bool) -> bool:
	await get_tree().process_frame
	while screen.decision.is_empty():
		if get_tree().has_group(Modal.GROUP):
			return false
		if skipping:
			MatchDirector.skip()
		await get_tree().process_frame
	return true


## Every node, in the tree or not, but the match's own, whose number varies with its cards.
func _nodes_beside(screen: MatchScreen) -> int:
	var all := Performance.get_monitor(Performance.OBJECT_NODE_COUNT)
	all += Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT)
	return int(all) - screen.get_node(^"%Cards").find_children("*", "", true, false).size()
