extends "res://tests/engine/probes/ui_driver.gd"
## A newcomer's first evening, by gamepad: the offer, both lessons, the manual and the Ladder.

const TITLE := "res://scenes/menus/title.tscn"
const MANUAL := "res://scenes/manual/manual.tscn"
const LADDER := "res://scenes/ladder/ladder.tscn"
const GUARD_FRAMES := 20
const MOST_FRAMES := 3000


func _ready() -> void:
	get_tree().root.size = Vector2i(1280, 720)
	get_tree().current_scene = null
	Prefs.preview({"text_scale": 1.3, "family_words": true, "reduced_motion": true})
	await _go(TITLE)
	facts.first_focus = focused()
	await pad(JOY_BUTTON_DPAD_RIGHT)
	facts.offer = focused()
	await _take_lesson("duel", _scene().find_child("Accept"))
	await _go(TITLE)
	facts.offered_next = _scene().find_child("Accept").text
	await _read_manual()
	await _take_lesson("bluff", modals()[0].find_child("BluffLesson"))
	await _take_lesson("smuggler", Stage.open(MANUAL).find_child("SmugglerLesson"))
	facts.saved_after_lessons = Menus.past_matches("All matches", 0, 9).matches.size()
	await _climb()
	report()


func _scene() -> Node:
	return get_tree().current_scene


func _go(path: String) -> void:
	Stage.go(path)
	await Stage.arrived


func _press(button: Button) -> void:
	await frames(GUARD_FRAMES)
	button.grab_focus()
	await pad(JOY_BUTTON_A)


## Skips the show until the player is asked something, or an overlay opens.
func _wait_for_turn() -> void:
	for _frame: int in MOST_FRAMES:
		if _scene().decision or modals():
			break
		MatchDirector.skip()
		await frames(1)
	await frames(GUARD_FRAMES)


func _fits(control: Control) -> bool:
	return get_viewport().get_visible_rect().encloses(control.get_global_rect())


## Does only what the pointer points at.
func _take_lesson(game: String, button: Button) -> void:
	await _press(button)
	await Stage.arrived
	var pointer: LessonPointer = _scene().occasion.get_node("Pointer")
	var steps: Array = []
	await _wait_for_turn()
	while not modals() and steps.size() < 10:
		steps.append(pointer.visible and _fits(_scene().occasion.find_child("Bubble")))
		if pointer.wants_cards():
			await _play_lit_cards(_scene().find_children("*", "Hand")[0])
		else:
			await pad(JOY_BUTTON_Y if pointer.button().action == &"call" else JOY_BUTTON_X)
		await _wait_for_turn()
	facts[game] = {"steps": steps, "offers": focused()}
	MatchDirector.leave()


func _play_lit_cards(hand: Hand) -> void:
	var wanted: int = _scene().occasion.get_node("Lesson").cue().step.count
	var lit := hand.cards().filter(func(card: Card) -> bool: return card.modulate == Color.WHITE)
	facts.get_or_add("cursor_on_lit_card", []).append(lit[0].ringed)
	for card: Card in lit.slice(0, wanted):
		for direction: JoyButton in [JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_DPAD_LEFT]:
			for _step: int in hand.cards().size():
				if not card.ringed:
					await pad(direction)
		await pad(JOY_BUTTON_A)
	if hand.has_focus():
		await pad(JOY_BUTTON_DPAD_UP)
	await frames(GUARD_FRAMES)
	await pad(JOY_BUTTON_A)


## Leafs through the whole book, noting what was never wholly on an open page.
func _read_manual() -> void:
	var manual := Stage.open(MANUAL)
	var book: ManualBook = manual.get_node("%Book")
	var whole: Dictionary[String, bool] = {}
	var place := ""
	await frames(4)
	while place != book.get_node("%Title").text + str(book.spread()):
		place = book.get_node("%Title").text + str(book.spread())
		var pages: Rect2 = book.get_node("Pages").get_global_rect()
		for label: Label in book.get_node("%Flow").find_children("Text", "Label", true, false):
			whole[label.text] = whole.get(label.text) or pages.encloses(label.get_global_rect())
		await pad(JOY_BUTTON_DPAD_RIGHT)
	facts.manual = whole
	facts.last_chapter = get_viewport().gui_get_focus_owner().text


func _climb() -> void:
	await _go(LADDER)
	facts.map_focus = get_viewport().gui_get_focus_owner().accessibility_name
	var rungs: Array = _scene().get_node("Ladder").rungs()
	var map: LadderMap = _scene().get_node("Map")
	facts.road = rungs.map(func(rung: Dictionary) -> int: return map.stop_of(rung).road_point)
	facts.parleys_fit = []
	await pad(JOY_BUTTON_DPAD_LEFT, rungs.size())
	for _rung: Dictionary in rungs:
		await pad(JOY_BUTTON_A)
		await frames(4)
		facts.parleys_fit.append(_fits(modals()[0].get_node("%Board")))
		await pad(JOY_BUTTON_B)
		await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	await _take_likeliest()
	await _wait_for_turn()
	await pad(JOY_BUTTON_Y)
	await _wait_for_turn()
	facts.verdict = modals()[0].title
	await _take_likeliest()
	facts.ending = _scene().name
	await _take_likeliest()
	facts.coronation = _scene().get_node("%Coronation").visible


func _take_likeliest() -> void:
	await frames(GUARD_FRAMES)
	await pad(JOY_BUTTON_A)
	await Stage.arrived
