class_name DuelScreen
extends MatchScreen
## The duel: two Kings, their hearts, and the staging of each play. Its presenters add the player's
## turn, the sacks, the charms and what the rival says.

## The view brings the second claim along with the decision.
const IGNORED_EVENTS: Array[String] = ["second_claim_offered"]
const HISTORY := "res://scenes/duel/history/history.tscn"
const RESET_CARD_SHARE := 0.24
const PLAYER_KING_SCALE := 0.72

var _words := DuelWords.new(self)
## These three are by seat.
var _kings: Array[Speaker] = []
var _plates: Array[HealthPlate] = []
var _max_hps: Array = [0, 0]

@onready var _cards: DuelCards = %Cards
@onready var _rival: Speaker = %Rival
@onready var _tracker: Tracker = %Tracker


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"history"):
		get_viewport().set_input_as_handled()
		_open_history()
	else:
		super(event)


func summary(outcome: Dictionary) -> String:
	return "%s %s" % [super(outcome), tr_n("%d play.", "%d plays.", view.plays) % view.plays]


func speaker_of(of_seat: int) -> Speaker:
	return _kings[of_seat]


func standing_of(of_seat: int) -> String:
	return tr("%d HP") % view.hp[of_seat]


## Puts up a translated note, which stands until the next claim is answered.
func recap(title: String, text: String) -> void:
	%Recap.show()
	%RecapTitle.text = title
	%RecapText.text = text


func present(event: Dictionary, seconds: float) -> void:
	super(event, seconds)
	for aside: Dictionary in event.get("asides", []):
		present(aside, seconds)


func _seat_players() -> void:
	_kings = [_rival, _rival]
	_kings[near] = %Player
	_plates = [%RivalPlate, %RivalPlate]
	_plates[near] = %PlayerPlate
	var mark := arena.seats(1)[0]
	_rival.position = mark.position
	_rival.seat(intro.players[1 - near].character, mark.scale.x, arena.light_tint)
	_kings[near].seat(intro.players[near].character, PLAYER_KING_SCALE, arena.light_tint)
	_cards.discard.visible = not occasion.covers_right
	_cards.rival.position = mark.position
	_cards.near_seat = near
	_cards.near.visible = seat < 0
	var places := PackedVector2Array([mark.position, mark.position])
	places[near] = %Player.global_position
	crowd.kings = places
	for each: int in 2:
		_plates[each].title = name_of(each)


func _settle(now: Dictionary) -> void:
	_cards.settle(now)
	_tracker.show_view(now)
	showdown.end(0.0)
	_max_hps = now.max_hps
	for each: int in 2:
		_plates[each].set_health(now.hp[each], _max_hps[each])
	if now.claim == null:
		return
	var acting: int = 1 - now.turn if now.placed else now.turn
	_point_at(acting)
	_kings[acting].react(&"think")
	var telling := _words.claims if now.placed else _words.must_claim
	banner.announce(telling.call(now.turn, now.claim))


func _side_match_in(now: Dictionary) -> Variant:
	return now.side_match


func _show_duel_started(event: Dictionary, seconds: float) -> void:
	for each: int in 2:
		var hp: int = event.sides[each].hp if event.sides else event.hp
		_max_hps[each] = event.sides[each].max_hp if event.sides else hp
		_plates[each].set_health(hp, _max_hps[each])
	_cards.deck.count = event.deck
	_cards.deck.shuffle(seconds * 0.7)
	banner.announce(_words.first(event.starter))
	_rival.react(&"gloat")
	if event.stacked:
		occasion.admit_stacking()


func _show_hand_dealt(event: Dictionary, seconds: float) -> void:
	var flight := seconds / 2.0
	for i: int in event.count:
		var code: Variant = event.cards[i] if event.cards else null
		cues.after(flight * i / event.count, _cards.draw_card.bind(event.seat, code, flight))


func _show_deck_refilled(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("The discard is shuffled into a new deck"))
	_cards.reshuffle(event.deck, seconds)


func _show_card_drawn(event: Dictionary, seconds: float) -> void:
	_point_at(event.seat)
	showdown.end(seconds)
	_cards.draw_card(event.seat, event.card, seconds * DuelCards.DRAW_OVERRUN)
	_cards.deck.count = event.deck
	if event.card == CardNames.RESET:
		var advice := tr("Play it to shuffle the discard away, then go again. Or keep it.")
		if %OwnSack.visible:
			advice += " " + tr("It empties both sacks.")
		recap(tr("The Reset Card!"), advice)


func _show_claim_set(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.must_claim(event.seat, event.rank), seconds * 2.0)
	_cards.hand.mark(event.rank)
	sound(&"claim", seconds)


func _show_card_placed(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.claims(event.seat, event.rank), seconds)
	_cards.place(event.seat, event.card, event.rank, seconds)
	_kings[event.seat].react(&"claim")
	var landing := seconds * DuelCards.FLIGHT_SHARE
	cues.after(landing, crowd.release.bind(event.rank, DuelCards.CENTRE))
	if seconds > 0.0:
		cues.after(landing, entrances.announce.bind(event.rank))


func _show_claim_believed(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.believes(event.seat), seconds)
	%Recap.hide()
	_kings[event.seat].react(&"believe")
	sound(&"believe", seconds)


func _show_claim_called(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.calls(event.seat), seconds)
	%Recap.hide()
	_kings[event.seat].react(&"accuse")
	showdown.begin(event.seat, tr("BLUFF!") if Prefs.family_words else tr("BULLSHIT!"), seconds)


func _show_card_revealed(event: Dictionary, seconds: float) -> void:
	var turning := DuelCards.turning_seconds(seconds)
	_cards.reveal(event.card, turning)
	cues.after(turning * 0.8, _give_verdict.bind(event, seconds - turning * 0.8))


func _show_king_hit(event: Dictionary, seconds: float) -> void:
	showdown.end(seconds / 2.0)
	_plates[event.seat].set_health(event.hp, _max_hps[event.seat], seconds)
	if event.damage == 0:
		banner.announce(tr("No harm done!"), seconds)
		_kings[event.seat].react(&"gloat")
		return
	_kings[event.seat].take_blow("-%d" % event.damage)
	crowd.on_hit(event.seat)
	camera.shake(1.0 if event.seat == seat else 0.6)
	sound(&"hit", seconds)


func _show_king_healed(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.heals(event.seat, event.amount), seconds)
	_plates[event.seat].set_health(event.hp, _max_hps[event.seat], seconds)
	_kings[event.seat].react(&"gloat")
	sound(&"chime", seconds)


func _show_card_discarded(event: Dictionary, seconds: float) -> void:
	_cards.discard_centre(event.discard, seconds)
	_cards.hand.mark(0)
	_tracker.drop_claim()


func _show_reset_played(event: Dictionary, seconds: float) -> void:
	var card_seconds := seconds * RESET_CARD_SHARE
	banner.announce(_words.reset(event.seat), seconds)
	var changes := tr("The discard is back in the deck.\nAll that was seen is forgotten.")
	recap(
		tr("Reset!"), changes + ("\n" + tr("Both sacks are emptied.") if %OwnSack.visible else "")
	)
	_tracker.drop_claim()
	_cards.hand.mark(0)
	_cards.play_reset(event.seat, event.seat == seat, card_seconds)
	_cards.reshuffle(event.deck, card_seconds)
	_rival.react(&"idle")
	cues.after(card_seconds * 0.8, crowd.reset_show.bind(DuelCards.CENTRE, seconds - card_seconds))


func _show_square_formed(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("The last four cards were all %s!") % CardNames.plural(event.rank))
	_herald_side_match(tr("SQUARE!"), seconds)


func _show_grudge_flared(_event: Dictionary, seconds: float) -> void:
	banner.announce(tr("Two calls in a row. This is personal!"))
	_herald_side_match(tr("GRUDGE!"), seconds)


func _show_challenge_thrown(event: Dictionary, seconds: float) -> void:
	var theirs := tr("{name} throws down a challenge!")
	banner.announce(words(event.seat, tr("You throw down a challenge!"), theirs))
	_herald_side_match(tr("CHALLENGE!"), seconds)


func _show_match_ended(event: Dictionary, seconds: float) -> void:
	var winners: Array = event.winners
	banner.announce(super.summary(event))
	_point_at(-1)
	%Recap.hide()
	for each: int in 2:
		_kings[each].react(&"win" if each in winners else &"lose")
	crowd.on_match_end(winners[0] if winners else -1)
	sound_result(winners, seconds)


func _give_verdict(reveal: Dictionary, seconds: float) -> void:
	banner.announce(_words.verdict(reveal), seconds)
	recap(tr("The last call"), _words.recap(reveal))
	showdown.give_verdict(%Verdict, reveal.lie, seconds)
	_kings[1 - reveal.loser].react(&"gloat")


func _herald_side_match(cry: String, seconds: float) -> void:
	shout.burst(cry, Palette.PURPLE, seconds * 0.8)
	_rival.react(&"accuse", &"side_match")
	sound(&"square", seconds)


func _open_history() -> void:
	if intro:
		Stage.open(HISTORY, {"screen": self})


func _point_at(acting: int) -> void:
	for each: int in 2:
		_plates[each].active = each == acting
