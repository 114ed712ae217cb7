extends SideMatchScene
## Poker: the viewer's cards stand in a rack, and his rival's hang on the washing line.

## The share of the showdown spent turning the rival's cards.
const REVEAL: float = 0.45

var _slots: Array[GuardedButton] = []

@onready var _rows: Array[PokerRow] = [%OwnRow, %RivalRow]
@onready var _referee: Referee = %Referee
@onready var _exchange: GuardedButton = %Exchange


func _ready() -> void:
	_slots.assign(%Slots.get_children())
	for slot: GuardedButton in _slots:
		slot.toggled.connect(_on_slot_toggled.bind(slot.get_index()))


func _settle(view: Dictionary) -> void:
	_rows[0].lay(view.hand if view.hand else null)
	_rows[1].lay(view.rival_hand)
	contestant(viewer).note = tr(view.worth)
	contestant(1 - viewer).note = tr(view.rival_worth) if view.rival_worth else ""
	_name_hands(view.get("names", []))


func _offer() -> void:
	banner.announce(tr("Pick up to %d cards to exchange.") % decision.most)
	both_act(&"think")
	(%Slots as Control).show()
	for slot: GuardedButton in _slots:
		slot.set_pressed_no_signal(false)
		slot.accessibility_name = CardNames.card(decision.options[slot.get_index()])
		slot.arm()
	_exchange.arm()
	_label_exchange()
	_slots[0].grab_focus()


func _withdraw() -> void:
	(%Slots as Control).hide()
	_exchange.hide()


func _start_again() -> void:
	for seat: int in 2:
		_rows[seat].clear()
		contestant(seat).note = ""


func _show_poker_drawn(event: Dictionary, seconds: float) -> void:
	var row := _rows[side_of(event.seat)]
	var places := range(event.count)
	if event.exchange and event.hand != null:
		places = range(row.cards.size()).filter(
			func(index: int) -> bool: return row.cards[index].code != event.hand[index]
		)
	banner.announce(_draw_in_words(event), seconds)
	show_turn(event.seat)
	contestant(event.seat).king.act(&"claim" if event.count else &"believe")
	_referee.strike(Referee.Pose.CHEER if event.count else Referee.Pose.SHRUG)
	row.deal(places, event.hand, timeline, seconds)
	if event.worth != null:
		timeline.cue(
			seconds * 0.8, contestant(event.seat).set_indexed.bind(^"note", tr(event.worth))
		)


func _show_poker_shown(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("Showdown!"), seconds)
	show_turn(NOBODY)
	both_act(&"brace")
	_referee.strike(Referee.Pose.GASP)
	spectators.gasp_at(contestant(1 - viewer))
	timeline.sound(0.0, &"suspense")
	_rows[1].reveal(event.hands[1 - viewer], timeline, seconds * REVEAL)
	if not has_seat:
		_rows[0].reveal(event.hands[viewer], timeline, seconds * REVEAL)
	timeline.cue(seconds * REVEAL, _compare.bind(event))


func _compare(event: Dictionary) -> void:
	for seat: int in 2:
		contestant(seat).note = tr(event.worths[seat])
	_name_hands(event.get("names", []))
	react_to_round(event.winner)
	if event.winner == null:
		_referee.strike(Referee.Pose.SHRUG)
		banner.announce(tr("The hands are worth the same."))
		return
	var facts := {"best": contestant(event.winner).note, "worst": contestant(1 - event.winner).note}
	var words := tr("{best} beats {worst}!")
	if event.get("kicker") != null:
		words = tr("{best} each: the {kicker} decides!")
		facts.kicker = CardNames.rank(event.kicker)
	elif facts.best == facts.worst:
		words = tr("{best} each: higher cards win!")
	banner.announce(Template.fill(words, facts))
	_referee.award(side_of(event.winner))


## Before the showdown there are no [param names], which leaves the kind of each hand on show.
func _name_hands(names: Array) -> void:
	for seat: int in names.size():
		var hand: Dictionary = names[seat]
		var ranks := {"rank": CardNames.rank(hand.rank), "ranks": CardNames.plural(hand.rank)}
		if hand.other != null:
			ranks.others = CardNames.plural(hand.other)
		contestant(seat).note = Template.fill(tr(hand.words), ranks)


func _draw_in_words(event: Dictionary) -> String:
	if not event.exchange:
		return tr("Five cards each...")
	if event.count == 0:
		return words_for(event.seat, tr("You keep all five."), tr("{name} keeps all five."))
	var mine: String = tr("You exchange %d.") % event.count
	return words_for(event.seat, mine, tr("{name} exchanges %d.") % event.count)


func _picks() -> Array:
	var picked := _rows[0].cards.filter(func(card: Card) -> bool: return card.picked)
	return picked.map(func(card: Card) -> String: return card.code)


func _label_exchange() -> void:
	var count := _picks().size()
	_exchange.text = tr("Exchange %d") % count if count else tr("Keep All")


func _on_slot_toggled(picked: bool, index: int) -> void:
	if picked and _picks().size() == decision.most:
		_slots[index].set_pressed_no_signal(false)
		_rows[0].cards[index].play_effect(&"refuse")
		banner.announce(tr("%d at most: put one back first.") % decision.most)
		Sound.play(&"ui_error")
		return
	banner.announce(tr("Pick up to %d cards to exchange.") % decision.most)
	_rows[0].pick(index, picked)
	_label_exchange()


func _on_exchange_pressed() -> void:
	answer(_picks())
