extends Modal
## Steps through a match from the player's seat. Python has worked out all that it says.

var _review: Dictionary
var _wording: ReviewWording

@onready var _timeline: ReviewTimeline = %Timeline
@onready var _portrait: KingPortrait = %Portrait


## Takes the "match": a kept match's id, or "" for the one on the table.
func enter(args: Dictionary) -> void:
	_review = $Reviewer.review(args.get("match", ""))
	if _review.has("error"):
		Stage.notify(tr(_review.error))
		close.call_deferred()
		return
	_wording = ReviewWording.new(_review.players, _review.seat)
	_timeline.show_steps(_review.steps, _review.seat)
	for grade: String in _review.grades:
		%Tallies.get_node(grade.capitalize() + "/Count").text = str(_review.grades[grade])
	%Score.text = "–" if _review.score == null else "%d%%" % roundi(_review.score * 100.0)
	%NextMistake.visible = _review.grades.mistake > 0
	_show_place(0)


## Confirm on the timeline goes on to the next mistake.
func _on_timeline_gui_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_accept"):
		_on_next_mistake_pressed()
		_timeline.accept_event()


func _show_place(place: int) -> void:
	%Summary.visible = place == 0
	%Key.visible = place == 0
	%Play.visible = place > 0
	%Scroll.scroll_vertical = 0
	if place == 0:
		_show_summary()
	else:
		_show_step(_review.steps[place - 1])
	_timeline.accessibility_description = ". ".join([%Headline.text, %Verdict.text])


func _show_summary() -> void:
	_portrait.character = _wording.character(_review.seat)
	%Headline.text = tr("Your match in review")
	%Caption.text = tr("Step through each play with the timeline below.")
	_show_reasons(_review)


func _show_step(step: Dictionary) -> void:
	var hand: Array = step.hand.duplicate()
	hand.sort_custom(
		func(a: String, b: String) -> bool: return CardNames.order(a) < CardNames.order(b)
	)
	_portrait.character = _wording.character(step.seat)
	%Headline.text = _wording.say(step.headline)
	%Caption.text = _wording.say(step.caption)
	%Result.text = _wording.say(step.result)
	%Played.show_cards(step.cards, step.rank)
	%Played.greet()
	%Hand.show_cards(hand, step.rank)
	_show_reasons(step)


## Fills the parchment from a step or from the whole review, which has no grade or odds.
func _show_reasons(page: Dictionary) -> void:
	%Verdict.text = _wording.say(page.verdict)
	%Notes.text = _wording.list(page.notes)
	%Badge.visible = page.get("grade") != null
	if %Badge.visible:
		%Badge.texture = ReviewWording.BADGES[page.grade]
		%Badge.accessibility_name = tr(page.grade.capitalize())
	var odds: Variant = page.risk if page.get("risk") else page.get("odds")
	%Odds.visible = odds != null
	%Why.visible = odds != null and odds.why != null
	if %Odds.visible:
		%OddsLabel.text = _wording.say(odds.label)
		%Chance.text = "%d%%" % roundi(odds.lie * 100.0)
		%Gauge.show_chance(odds.lie, -1.0 if odds.needed == null else odds.needed, odds.peg)
	if %Why.visible:
		%Why.text = _wording.say(odds.why)


func _on_timeline_place_changed(place: int) -> void:
	Sound.play(&"card_slide")
	_show_place(place)


func _on_arrow_pressed(by: int) -> void:
	_timeline.place += by
	_timeline.grab_focus()


## Hands the focus to the timeline, so that the keys go on stepping from the mistake.
func _on_next_mistake_pressed() -> void:
	_timeline.grab_focus()
	var steps: Array = _review.steps
	for ahead: int in steps.size():
		var index := (_timeline.place + ahead) % steps.size()
		if steps[index].grade == "mistake":
			_timeline.place = index + 1
			return
