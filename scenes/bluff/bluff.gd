class_name BluffScreen
extends MatchScreen
## Bluff: up to six Kings round a pile, and the staging of each beat.

const INFO_CARD := "res://scenes/bluff/info_card.tscn"
const LOG := "res://scenes/bluff/play_log.tscn"
## The share of a reveal that the cards take to turn, and the longest they may take.
const FLIP_SHARE := 0.45
const LONGEST_FLIP_SECONDS := 0.9
## A pile of this many cards shakes the picture as a hit does in the duel.
const HEAVY_PILE := 14.0
## Royals enter this far from their usual mark, clear of the name plates.
const ROYAL_SHIFT := Vector2(28, 66)

var _words := BluffWords.new(self)
## The view that is on the table. Each answer to a claim brings the same one again.
var _drawn: Dictionary = {}

@onready var _cards: BluffCards = %Cards
@onready var _seats: BluffSeats = %Seats
@onready var _controls: BluffControls = %Choices
@onready var _due: DueRanks = %Due
@onready var _turn: BluffTurn = %Turn
@onready var _fuse: Fuse = %Fuse


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"history"):
		get_viewport().set_input_as_handled()
		_open_log()
	else:
		super(event)


func summary(outcome: Dictionary) -> String:
	return "%s %s" % [_words.ending(outcome), super(outcome)]


func ranking(winners: Array) -> Array:
	var seats := super(winners)
	var places: Array = view.ending.places
	seats.sort_custom(func(a: int, b: int) -> bool: return places[a] < places[b])
	return seats


func speaker_of(of_seat: int) -> Speaker:
	return _seats.at(of_seat).speaker


func standing_of(of_seat: int) -> String:
	var count: int = view.ending.counts[of_seat]
	return BluffWords.cards(count) if count > 0 else BluffWords.place(view.ending.places[of_seat])


func _seat_players() -> void:
	_seats.fill(self)
	_cards.shows_aside = not occasion.covers_right
	_controls.lead_to(_seats.nearest_button())
	entrances.position += ROYAL_SHIFT
	crowd.kings = _seats.places()
	MatchDirector.waiting_changed.connect(_mark_waiting)


func _settle(now: Dictionary) -> void:
	if now == _drawn:
		return
	_drawn = now
	_cards.settle(now, now.turn == seat)
	_seats.settle(now)
	_due.show_view(now)
	%Tracker.show_view(now)
	showdown.end(0.0)
	var playing: bool = seat >= 0 and is_viewer(seat) and seat not in now.out and not now.over
	_controls.show_passing(playing and (now.placed or now.turn != seat))
	if now.over:
		return
	_seats.point_at(now.turn)
	if now.placed:
		banner.announce(_words.claims(now.turn, now.rank, now.placed))
	else:
		banner.announce(_words.to_play(now))
		_seats.at(now.turn).speaker.react(&"think")


func _offer(asked: Dictionary) -> void:
	if _controls.passes(asked, view):
		return
	if asked.kind == "challenge":
		_controls.offer(asked.options)
	else:
		_turn.offer(asked)


func _withdraw() -> void:
	_turn.withdraw()
	_controls.withdraw()


## The time to call is shown by the fuse, and only that of a turn by the dial.
func _mark_waiting(waiting: Array, limit: float) -> void:
	_seats.show_waiting(waiting)
	if view.placed and limit > 0.0:
		%Countdown.stop()
		_fuse.burn(limit)
	else:
		_fuse.put_out()


func _show_bluff_started(event: Dictionary, seconds: float) -> void:
	_cards.shuffle(seconds * 0.8)
	_due.show_rank(event.rank if event.ranks == "cycle" else 0, event.ranks)
	banner.announce(_words.first(event.starter))
	_seats.any_rival().react(&"gloat", &"greet")
	if event.stacked:
		occasion.admit_stacking()


func _show_hand_dealt(event: Dictionary, seconds: float) -> void:
	_cards.deal(_seats.at(event.seat), event.count, event.cards, seconds)


func _show_cards_played(event: Dictionary, seconds: float) -> void:
	var player := _seats.at(event.seat)
	var landing := seconds * BluffCards.FLIGHT_SHARE
	banner.announce(_words.claims(event.seat, event.rank, event.count), seconds)
	_cards.place(player, event, seconds)
	if event.cards:
		_turn.confirm(event.cards)
	_seats.watch(event.seat)
	player.count = event.left
	player.show_claim({"rank": event.rank, "count": event.count, "shown": []})
	player.speaker.react(&"claim")
	cues.after(landing, crowd.release.bind(event.rank, BluffCards.CENTRE))
	if seconds <= 0.0:
		return
	_seats.speak(event.seat, BluffWords.aloud(event.rank, event.count))
	cues.after(landing, entrances.announce.bind(event.rank))
	if event.left == 0:
		cues.after(landing, %Verdict.burst.bind(tr("LAST PLAY!"), Palette.PURPLE, seconds * 1.5))
		sound(&"square", seconds)


func _show_claim_passed(_event: Dictionary, seconds: float) -> void:
	_mark_waiting([], 0.0)
	_cards.bury(seconds)
	sound(&"card_slide", seconds)


func _show_claim_called(event: Dictionary, seconds: float) -> void:
	_fuse.put_out()
	banner.announce(_words.calls(event.callers, not event.millis.is_empty()), seconds)
	_seats.accuse(event.seat, event.callers, event.millis)
	showdown.begin(event.caller, tr("BLUFF!"), seconds)


func _show_cards_revealed(event: Dictionary, seconds: float) -> void:
	var flip := minf(seconds * FLIP_SHARE, LONGEST_FLIP_SECONDS)
	_cards.reveal(event.cards, flip)
	cues.after(flip, _give_verdict.bind(event, seconds - flip))


func _show_pile_taken(event: Dictionary, seconds: float) -> void:
	var taker := _seats.at(event.seat)
	banner.announce(_words.takes(event.seat, event.count), seconds)
	showdown.end(seconds / 2.0)
	_cards.give_pile(taker, event.count, event.cards, seconds)
	sound(&"pile_take", seconds)
	if seconds > 0.0:
		cues.after(seconds * 0.4, _land_pile.bind(event))


func _show_turn_passed(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.passes(event.seat), seconds)
	_seats.show_waiting([])
	_seats.at(event.seat).show_note(tr("Passed"))
	_seats.at(event.seat).speaker.react(&"idle")
	_seats.speak(event.seat, tr("Pass.") if seconds > 0.0 else "")
	sound(&"thud", seconds)
	if event.seat == seat:
		_turn.confirm([])


func _show_pile_cleared(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("All pass: the pile is cleared"), seconds)
	_cards.clear_pile(event.count, seconds)
	_seats.at(event.seat).speaker.react(&"gloat")
	sound(&"whoosh", seconds)


func _show_went_out(event: Dictionary, seconds: float) -> void:
	banner.announce(_words.goes_out(event.seat), seconds)
	%Verdict.burst(BluffWords.place(event.place).to_upper(), Palette.GREEN, seconds)
	_seats.at(event.seat).show_place(event.place)
	_seats.at(event.seat).speaker.react(&"win")
	sound(&"goblin_cheer", seconds)


func _show_match_ended(event: Dictionary, seconds: float) -> void:
	var winners: Array = event.winners
	banner.announce(super.summary(event))
	_controls.show_passing(false)
	_seats.celebrate(winners)
	crowd.on_match_end(winners[0])
	sound_result(winners if seat >= 0 else [seat], seconds)


func _give_verdict(reveal: Dictionary, seconds: float) -> void:
	banner.announce(_words.verdict(reveal), seconds)
	showdown.give_verdict(%Verdict, reveal.lie, seconds)
	_cards.judge(reveal.true_cards)
	_seats.judge(reveal)


func _land_pile(taken: Dictionary) -> void:
	_seats.at(taken.seat).speaker.take_blow("+%d" % taken.count)
	crowd.on_hit(taken.seat)
	camera.shake(minf(1.0, taken.count / HEAVY_PILE))
	Sound.play(&"thud")


func _open_log() -> void:
	if view:
		Stage.open(LOG, {"screen": self})


func _on_judged(called: bool, millis: int) -> void:
	answer(["call" if called else "pass"], millis if view.quickest_call else 0)


func _on_passing_begun() -> void:
	if decision:
		_controls.passes(decision, view)


func _on_seat_chosen(chosen: int) -> void:
	if view:
		Stage.open(INFO_CARD, {"screen": self, "seat": chosen})


## The focus has come down from the Kings, to whatever the player is asked.
func _on_seats_left() -> void:
	get_viewport().gui_release_focus()
	if %Picker.visible:
		Focus.take(%Picker)
	elif decision.get("kind") == "play":
		_cards.hand.grab_focus()
	else:
		Focus.take(_controls)
