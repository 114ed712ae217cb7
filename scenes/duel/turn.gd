extends Presenter
## The player's decisions in a duel: a card, an answer, and what a trick asks on the way.

## Whether the player was asked for a card or an answer, and has given none.
var _unanswered: bool = false

@onready var _hand: Hand = %Cards.get_node(^"Hand")
@onready var _buttons: JudgeButtons = %JudgeButtons
@onready var _picker: ClaimPicker = %ClaimPicker


func _offer(decision: Dictionary) -> void:
	Sound.play(&"your_turn")
	_unanswered = true
	_hand.target.discards = decision.kind == "swap_cards"
	_hand.allow(decision.most if decision.kind in ["place", "swap_cards"] else 0)
	match decision.kind:
		"judge":
			_buttons.offer("believe" in decision.options, "call" in decision.options)
		"swap_cards":
			screen.banner.announce(tr("Swap up to %d cards for new ones") % decision.most)
		"new_claim":
			screen.banner.announce(tr("Choose a new claim"))
			_picker.ask(decision.options.map(str_to_var), screen.view.hand)


func _withdraw() -> void:
	_hand.allow(0)
	_buttons.hide()
	_picker.hide()


## Answers the open decision as the player has chosen.
func choose(picks: Array) -> void:
	_unanswered = false
	screen.answer(picks)


func _show_card_placed(event: Dictionary, _seconds: float) -> void:
	if event.seat == screen.seat:
		_report_timeout(tr("Time ran out, so a card was played for you."))


func _show_claim_believed(event: Dictionary, _seconds: float) -> void:
	if event.seat == screen.seat:
		_report_timeout(tr("Time ran out, so you believed it."))
	_let_judge_pick(event.seat)


func _show_claim_called(event: Dictionary, _seconds: float) -> void:
	_let_judge_pick(event.seat)


func _show_square_formed(_event: Dictionary, _seconds: float) -> void:
	_withdraw()


func _show_grudge_flared(_event: Dictionary, _seconds: float) -> void:
	_withdraw()


func _show_challenge_thrown(_event: Dictionary, _seconds: float) -> void:
	_withdraw()


func _show_match_ended(_event: Dictionary, _seconds: float) -> void:
	_withdraw()


## The judge plays next, so the player may pick up a card while the rest of the play is shown.
func _let_judge_pick(judge: int) -> void:
	if judge == screen.seat and screen.is_viewer(judge):
		_hand.allow_picking()


func _report_timeout(words: String) -> void:
	if _unanswered and not screen.intro.local:
		Stage.notify(words)
	_unanswered = false


## The table would pick a card of its own in a moment, so one that the player has picked goes now.
func _on_countdown_ran_out() -> void:
	if screen.decision.get("kind") == "place" and _hand.selected():
		Stage.notify(tr("Time ran out, so the card that you had picked was played."))
		choose(_hand.selected())


func _on_judged(called: bool) -> void:
	choose(["call" if called else "believe"])


func _on_claim_named(rank: int) -> void:
	choose([str(rank)])
