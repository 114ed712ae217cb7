extends MatchScreen
## The duel: two Kings, their hearts, and the staging of each beat.

## The share of a reveal that the card takes to turn, and the longest it may take.
const FLIP_SHARE := 0.4
const LONGEST_FLIP_SECONDS := 0.7
const RESET_CARD_SHARE := 0.24
const PLAYER_KING_SCALE := 0.72
## How often the rival has a word for an everyday claim or belief.
const CHATTER := 0.3

var _words := DuelWords.new(self)
var _showdown := Showdown.new(self)
## Both of these are by seat.
var _kings: Array[Speaker] = []
var _plates: Array[HealthPlate] = []
var _max_hp: int = 0

@onready var _cards: DuelCards = %Cards
@onready var _rival: Speaker = %Rival
@onready var _tracker: Tracker = %Tracker
@onready var _buttons: JudgeButtons = %JudgeButtons


func summary(outcome: Dictionary) -> String:
	return "%s %s" % [super(outcome), tr_n("%d play.", "%d plays.", view.plays) % view.plays]


func speaker_of(of_seat: int) -> Speaker:
	return _kings[of_seat]


func standing_of(of_seat: int) -> String:
	return tr("%d HP") % view.hp[of_seat]


func _seat_players() -> void:
	_kings = [_rival, _rival]
	_kings[seat] = %Player
	_plates = [%RivalPlate, %RivalPlate]
	_plates[seat] = %PlayerPlate
	var mark := arena.seats(1)[0]
	_rival.position = mark.position
	_rival.seat(intro.players[1 - seat].character, mark.scale.x, arena.light_tint)
	_kings[seat].seat(intro.players[seat].character, PLAYER_KING_SCALE, arena.light_tint)
	_cards.discard.visible = not occasion.covers_right
	_cards.rival.position = mark.position
	var places := PackedVector2Array([mark.position, mark.position])
	places[seat] = %Player.global_position
	crowd.kings = places
	for each: int in 2:
		_plates[each].title = name_of(each)


func _settle(now: Dictionary) -> void:
	_cards.settle(now)
	_tracker.show_view(now)
	_showdown.end(0.0)
	_max_hp = now.max_hp
	for each: int in 2:
		_plates[each].set_health(now.hp[each], _max_hp)
	if now.claim == null:
		return
	var acting: int = 1 - now.turn if now.placed else now.turn
	_point_at(acting)
	_kings[acting].react(&"think")
	var telling := _words.claims if now.placed else _words.must_claim
	banner.announce(telling.call(now.turn, now.claim))


func _side_match_in(now: Dictionary) -> Variant:
	return now.side_match


func _offer(asked: Dictionary) -> void:
	Sound.play(&"your_turn")
	if asked.kind == "place":
		_cards.hand.allow(1)
	else:
		_buttons.offer("believe" in asked.options, "call" in asked.options)


func _withdraw() -> void:
	_cards.hand.allow(0)
	_buttons.hide()


func _show_duel_started(event: Dictionary, seconds: float) -> void:
	_max_hp = event.hp
	for plate: HealthPlate in _plates:
		plate.set_health(_max_hp, _max_hp)
	_cards.deck.count = event.deck
	_cards.deck.shuffle(seconds * 0.7)
	banner.announce(_words.first(event.starter))
	_rival.react(&"gloat", &"greet")
	if event.stacked:
		Stage.notify(tr("The deck is stacked for this match."))


func _show_hand_dealt(event: Dictionary, seconds: float) -> void:
	var flight := seconds / 2.0
	for i: int in event.count:
		var code: Variant = event.cards[i] if event.cards else null
		cues.after(flight * i / event.count, _cards.draw_card.bind(code, flight))


func _show_deck_refilled(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("The discard is shuffled into a new deck"))
	_cards.reshuffle(event.deck, seconds)


func _show_card_drawn(event: Dictionary, seconds: float) -> void:
	_point_at(event.seat)
	_cards.draw_card(event.card, seconds)
	_cards.deck.count = event.deck
	if event.card == CardNames.RESET:
		var advice := tr("Play it to shuffle the discard away, then go again. Or keep it.")
		_recap(tr("The Reset Card!"), advice)


func _show_claim_set(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.must_claim(event.seat, event.rank), seconds)
	_cards.hand.mark(event.rank)
	sound(&"claim", seconds)


func _show_card_placed(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.claims(event.seat, event.rank), seconds)
	_cards.place(event.card, event.rank, seconds)
	# The rival's speech bubble would cover a royal's face.
	var royal := entrances.answers(event.rank)
	_react(event.seat, &"claim", &"claim", 0.0 if royal else CHATTER)
	var landing := seconds * DuelCards.FLIGHT_SHARE
	cues.after(landing, crowd.release.bind(event.rank, DuelCards.CENTRE))
	if seconds > 0.0:
		cues.after(landing, entrances.announce.bind(event.rank))


func _show_claim_believed(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.believes(event.seat), seconds)
	%Recap.hide()
	_react(event.seat, &"believe", &"believe", CHATTER)
	sound(&"believe", seconds)


func _show_claim_called(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.calls(event.seat), seconds)
	%Recap.hide()
	_react(event.seat, &"accuse", &"accuse")
	_showdown.begin(event.seat, tr("BLUFF!") if Prefs.family_words else tr("BULLSHIT!"), seconds)


func _show_card_revealed(event: Dictionary, seconds: float) -> void:
	var flip := minf(seconds * FLIP_SHARE, LONGEST_FLIP_SECONDS)
	_cards.reveal(event.card, flip)
	cues.after(flip * 0.8, _give_verdict.bind(event, seconds - flip * 0.8))


func _show_king_hit(event: Dictionary, seconds: float) -> void:
	_showdown.end(seconds / 2.0)
	_plates[event.seat].set_health(event.hp, _max_hp, seconds)
	_kings[event.seat].take_blow("-%d" % event.damage)
	crowd.on_hit(event.seat)
	camera.shake(1.0 if event.seat == seat else 0.6)
	sound(&"hit", seconds)
	if event.hp == 1 and event.seat != seat:
		_rival.say(_rival.king.line(&"low_hp"))


func _show_card_discarded(event: Dictionary, seconds: float) -> void:
	_cards.discard_centre(event.discard, seconds)
	_cards.hand.mark(0)
	_tracker.show_view({})


func _show_reset_played(event: Dictionary, seconds: float) -> void:
	var card_seconds := seconds * RESET_CARD_SHARE
	banner.announce(_words.reset(event.seat), seconds)
	_recap(tr("Reset!"), tr("The discard is back in the deck.\nAll that was seen is forgotten."))
	_tracker.show_view({})
	_cards.hand.mark(0)
	_cards.play_reset(event.seat == seat, card_seconds)
	_cards.reshuffle(event.deck, card_seconds)
	_rival.react(&"idle", &"reset")
	cues.after(card_seconds * 0.8, crowd.reset_show.bind(DuelCards.CENTRE, seconds - card_seconds))


func _show_square_formed(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("The last four cards were all %s!") % CardNames.plural(event.rank))
	_herald_side_match(tr("SQUARE!"), seconds)


func _show_grudge_flared(_event: Dictionary, seconds: float) -> void:
	banner.announce(tr("Two calls in a row. This is personal!"))
	_herald_side_match(tr("GRUDGE!"), seconds)


func _show_match_ended(event: Dictionary, seconds: float) -> void:
	var winners: Array = event.winners
	banner.announce(super.summary(event))
	_point_at(-1)
	%Recap.hide()
	for each: int in 2:
		var mood := &"win" if each in winners else &"lose"
		_react(each, mood, mood)
	crowd.on_match_end(winners[0] if winners else -1)
	sound_result(winners, seconds)


func _give_verdict(reveal: Dictionary, seconds: float) -> void:
	banner.announce(_words.verdict(reveal), seconds)
	_recap(tr("The last call"), _words.recap(reveal))
	_showdown.give_verdict(%Verdict, reveal.lie, seconds)
	_kings[1 - reveal.loser].react(&"gloat")
	var as_player := &"caught" if reveal.lie else &"vindicated"
	var as_caller := &"caught_you" if reveal.lie else &"wrong_call"
	_rival.say(_rival.king.line(as_caller if reveal.seat == seat else as_player))


func _herald_side_match(cry: String, seconds: float) -> void:
	shout.burst(cry, Palette.PURPLE, seconds * 0.8)
	_rival.react(&"accuse", &"side_match")
	sound(&"square", seconds)


## Only the rival speaks: the player's King keeps his thoughts to himself.
func _react(of_seat: int, mood: StringName, line: StringName, chance: float = 1.0) -> void:
	_kings[of_seat].react(mood, line, 0.0 if of_seat == seat else chance)


func _point_at(acting: int) -> void:
	for each: int in 2:
		_plates[each].active = each == acting


func _recap(title: String, text: String) -> void:
	%Recap.show()
	%RecapTitle.text = title
	%RecapText.text = text


func _on_hand_played(codes: Array[String]) -> void:
	answer(codes)


func _on_judged(called: bool) -> void:
	answer(["call" if called else "believe"])
