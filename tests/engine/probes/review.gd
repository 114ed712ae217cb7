extends "res://tests/engine/probes/ui_driver.gd"
## Opens the review of the kept match "long", and steps through it with each kind of input.

const REVIEW := "res://scenes/review/review.tscn"


func _ready() -> void:
	get_window().size = Vector2i(1280, 720)
	Prefs.preview({"text_scale": 1.3, "reduced_motion": true})
	Stage.open(REVIEW, {"match": "gone"})
	await frames()
	facts.missing = [modals().size(), notices()]
	var review := Stage.open(REVIEW, {"match": "long"})
	await frames(20)
	var timeline: ReviewTimeline = review.get_node(^"%Timeline")
	facts.focus = focused()
	facts.score = review.get_node(^"%Score").text
	facts.places = []
	for input: Callable in [
		key.bind(KEY_LEFT),
		key.bind(KEY_RIGHT),
		pad.bind(JOY_BUTTON_DPAD_RIGHT),
		lean.bind(JOY_AXIS_LEFT_X, [0.7, 0.9, 1.0, 0.0] as Array[float]),
		click.bind(timeline.get_node(^"../../Forward")),
		key.bind(KEY_END),
		key.bind(KEY_HOME),
		click.bind(timeline),
	]:
		await input.call()
		facts.places.append(timeline.place)
	await _read_every_page(review, timeline)
	await click(review.get_node(^"%NextMistake"))
	facts.first_mistake = timeline.place
	await key(KEY_LEFT)
	facts.before_the_mistake = timeline.place
	await pad(JOY_BUTTON_B)
	facts.left_open = modals().size()
	report()


func _read_every_page(review: Modal, timeline: ReviewTimeline) -> void:
	facts.pages = []
	for place: int in range(facts.places[5], -1, -1):
		timeline.place = place
		await frames()
		var words := PackedStringArray()
		for label: String in ["%Headline", "%Caption", "%Verdict", "%Notes"]:
			words.append(review.get_node(label).text)
		var board: Vector2 = review.get_node(^"%Board").size
		var cards := review.get_node(^"%Played").get_children()
		var card: String = cards[0].code
		facts.pages.push_front(
			{"words": "\n".join(words), "size": [board.x, board.y], "card": card}
		)
