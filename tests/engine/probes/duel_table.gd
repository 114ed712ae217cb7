extends "res://tests/engine/probes/ui_driver.gd"
## Continues saved, rigged duels with sacks and charms, and plays them by gamepad.

const GUARD_FRAMES := 12
const MOST_FRAMES := 4000

var _screen: DuelScreen
var _hand: Hand
var _said: Array[String] = []


func _ready() -> void:
	Engine.time_scale = 2.0
	await _smuggle()
	await _cheat()
	await _brawl()
	report()


func _process(_delta: float) -> void:
	if Engine.get_process_frames() == MOST_FRAMES:
		push_error("Stuck at %s, after %s" % [_screen.decision, facts])
		report()


func _smuggle() -> void:
	await _continue("smuggler")
	facts.resumed = {"gauge": _gauge(), "tags": _tags()}
	await pad(JOY_BUTTON_RIGHT_SHOULDER)
	facts.history = _names(modals()[0].get_node(^"%Rows").get_children())
	facts.known = modals()[0].get_node(^"%Ranks").accessibility_name
	await pad(JOY_BUTTON_RIGHT_SHOULDER)
	_screen.answer(["9S"])
	await _until_beat("king_hit")
	var cards := _screen.get_node(^"%Spill/Lies").find_children("*", "Card", true, false)
	facts.spilled = _names(cards)
	await _until_asked(true)
	facts.after_spill = [_gauge(), _screen.get_node(^"%Spill").visible]
	await pad(JOY_BUTTON_Y)
	await _until_beat("card_revealed")
	await pad(JOY_BUTTON_DPAD_UP)
	facts.picked_early = _hand.selected()
	await pad(JOY_BUTTON_A)
	await frames(4)
	facts.after_skip = [_screen.decision.get("kind"), _hand.selected()]


func _cheat() -> void:
	await _continue("charmed")
	await pad(JOY_BUTTON_DPAD_DOWN)
	facts.inspected = []
	for button: JoyButton in [JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_DPAD_UP, JOY_BUTTON_DPAD_DOWN]:
		await pad(button)
		facts.inspected.append(RuleCard._open.get_node(^"%Name").text)
	await pad(JOY_BUTTON_A)
	await _until_asked()
	facts.asked = [_screen.decision.kind]
	await pad(JOY_BUTTON_A)
	await _until_asked()
	facts.new_claim = _screen.view.claim
	await pad(JOY_BUTTON_DPAD_DOWN)
	await pad(JOY_BUTTON_A)
	await _until_asked()
	facts.asked.append(_screen.decision.kind)
	for button: JoyButton in [JOY_BUTTON_A, JOY_BUTTON_DPAD_UP, JOY_BUTTON_A]:
		await pad(button)
	await _until_asked()
	facts.after_swap = [_codes(), _screen.view.hand, _screen.view.discard]
	_screen.answer(["KD"])
	await _until_beat("claim_set")
	await frames(GUARD_FRAMES)
	facts.fired = _notes()
	await _until_asked()
	facts.judging = _notes()
	await pad(JOY_BUTTON_X)
	await _until_asked()
	await pad(JOY_BUTTON_RIGHT_SHOULDER)
	facts.charmed_history = _names(modals()[0].get_node(^"%Rows").get_children())


## Takes every offer in a duel of many charms, and checks the table against each view.
func _brawl() -> void:
	await _continue("brawl")
	Engine.time_scale = 16.0
	facts.mismatches = []
	var words: Label = _screen.get_node(^"%Rival/Bubble").find_children("*", "Label")[0]
	MatchDirector.beat_released.connect(_hear.bind(words).unbind(2))
	while not modals():
		var asked := _screen.decision
		var sack: Dictionary = _screen.view.effects[-1]
		if _codes().size() != _screen.view.hand.size() or not _gauge().begins_with(str(sack.total)):
			facts.mismatches.append(_screen.view.plays)
		var doubts: bool = asked.kind == "judge" and _screen.view.plays % 3 == 0
		var offered: bool = ":" in asked.options[-1] and _screen.view.plays > 2
		_screen.answer([asked.options[-1 if offered or doubts else 0]])
		await _until_asked(false, 1)
	facts.said = _said


func _hear(words: Label) -> void:
	if words.text and (_said.is_empty() or _said[-1] != words.text):
		_said.append(words.text)


func _continue(id: String) -> void:
	MatchDirector.continue_saved(id)
	_screen = await Stage.arrived
	_hand = _screen.get_node(^"%Cards").hand
	await _until_asked()


func _until_asked(skipping: bool = false, rest: int = GUARD_FRAMES) -> void:
	await frames(1)
	while _screen.decision.is_empty() and not modals():
		if skipping:
			MatchDirector.skip()
		await frames(1)
	await frames(rest)


func _until_beat(type: String) -> void:
	while (await MatchDirector.beat_released)[0].type != type:
		pass
	await frames(1)


func _gauge() -> String:
	return _screen.get_node(^"%OwnSack/Gauge/Figure").text


func _codes() -> Array:
	return _hand.cards().map(func(card: Card) -> String: return card.code)


func _tags() -> Dictionary:
	var tags := {}
	for card: Card in _hand.cards():
		for tag: GainTag in card.find_children("*", "GainTag", false, false):
			tags[card.code] = [
				tag.get_node(^"Lines/Gain").text, tag.get_node(^"Lines/Spills").visible
			]
	return tags


func _notes() -> Array:
	var notes := _screen.get_node(^"%Notes").get_children()
	return notes.map(func(note: Node) -> String: return note.get_node(^"%Words").text)


func _names(controls: Array) -> Array:
	return controls.map(func(control: Control) -> String: return control.accessibility_name)
