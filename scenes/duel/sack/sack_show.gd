extends Presenter
## Smuggler's sacks: the player's own as it fills, and the rival's shut one.
##
## Only the player's own sack is ever told of a gain, and no goblin or King is. For a watcher,
## both are shut.

## The rival's sack stands here, from his seat.
const BESIDE_RIVAL := Vector2(-300, -76)
## A smuggled card takes this share of the belief's beat to reach the sack.
const SMUGGLE_SHARE := 0.7
const LOOSE_CARD_SCALE := 0.6
## The Reset Card burns what the sack held within this share of its beat.
const RESET_SHARE := 0.15

## What the player's sack holds: its total, and its cards.
var _total: int = 0
var _codes: Array = []

@onready var _cards: DuelCards = %Cards
@onready var _own: Sack = %OwnSack
@onready var _shut: Sack = %RivalSack


func _seat_players() -> void:
	_shut.position = _cards.rival.position + BESIDE_RIVAL
	if screen.seat < 0:
		_own.shut = true
		_own.close()
		for sack: Sack in [_own, _shut]:
			var owner_name := screen.name_of(screen.near if sack == _own else 1 - screen.near)
			sack.accessibility_name = tr("%s's sack") % owner_name


func _settle(view: Dictionary) -> void:
	_shut.close()
	for effect: Dictionary in view.effects:
		if effect.type == "sack_view":
			_open(effect.limit)
			_hold(effect.total, _cards_in(effect.goods))
			_own.about += _contents(effect.goods)
		elif effect.type == "shut_sack_view":
			_bring_out()


func _show_sack_opened(event: Dictionary, _seconds: float) -> void:
	if event.seat == screen.seat:
		_open(event.limit)
		_hold(_total, _codes)
		if not %Recap.visible:
			var rule := tr("Believed lies fill it. At {limit} it spills, and he pays.")
			(screen as DuelScreen).recap(tr("Your sack"), rule.format({"limit": event.limit}))
	elif screen.seat < 0:
		_bring_out()


func _show_sack_filled(event: Dictionary, seconds: float) -> void:
	var flight := seconds * SMUGGLE_SHARE
	var added: Array = [event.card] if event.card else []
	if added and seconds > 0.0:
		_cards.smuggle(event.card, _own.mouth(), Sack.CARD_SCALE, flight)
	screen.cues.after(flight, _take_in.bind(event.gain, added, seconds))


func _show_sack_seen(event: Dictionary, seconds: float) -> void:
	_shut.tie(false)
	_shut.fill(event.total, _cards_in(event.goods), seconds / 2.0)
	_shut.about = tr("You have seen inside it.") + _contents(event.goods)


func _show_sack_stolen(event: Dictionary, seconds: float) -> void:
	var mine: bool = event.seat == screen.near
	var yours := tr("You steal his sack: {total}!")
	var theirs := tr("{name} steals your sack: {total}!")
	screen.banner.announce(screen.words(event.seat, yours, theirs, {"total": event.total}), seconds)
	screen.speaker_of(event.seat).react(&"gloat")
	screen.sound(&"whoosh", seconds)
	var codes := _cards_in(event.goods)
	var route := [_shut.mouth(), _own.mouth()] if mine else [_own.mouth(), _shut.mouth()]
	for place: int in codes.size():
		var flight := seconds * SMUGGLE_SHARE * (place + 2.0) / (codes.size() + 1.0)
		_cards.pass_between(codes[place], route[0], route[1], LOOSE_CARD_SCALE, flight)
	_shut.close()
	if mine:
		screen.cues.after(seconds * SMUGGLE_SHARE, _take_in.bind(event.total, codes, seconds))
	else:
		_hold(0, [], seconds / 2.0)


func _show_sack_emptied(event: Dictionary, seconds: float) -> void:
	var words := screen.words(event.seat, tr("Your sack is slit!"), tr("{name}'s sack is slit!"))
	screen.banner.announce(words, seconds)
	screen.speaker_of(event.seat).react(&"hurt")
	screen.sound(&"whoosh", seconds)
	_empty(event.seat, seconds)


func _show_reset_played(_event: Dictionary, seconds: float) -> void:
	for code: String in _codes:
		_cards.pass_between(
			code, _own.mouth(), DuelCards.CENTRE, LOOSE_CARD_SCALE, seconds * RESET_SHARE
		)
	_hold(0, [], seconds * RESET_SHARE)
	_shut.close()


func _show_sack_spilled(event: Dictionary, _seconds: float) -> void:
	_empty(event.seat, 0.0)


func _empty(seat: int, seconds: float) -> void:
	if seat == screen.near:
		_hold(0, [], seconds)
	else:
		_shut.close()


func _open(limit: int) -> void:
	var rule := tr("Each lie that is believed adds its real card's value. At {limit} it spills.")
	_own.limit = limit
	_own.about = rule.format({"limit": limit})
	_bring_out()


func _bring_out() -> void:
	if not _own.visible:
		for sack: Sack in [_own, _shut]:
			sack.show()
			sack.add_to_group(Clearance.GROUP)
		screen.clear_the_way.call_deferred()


func _contents(all_goods: Array) -> String:
	var lines := ""
	for goods: Dictionary in all_goods:
		var what := tr("A charm's gift")
		if goods.card != null:
			what = tr("{card}, as {rank}").format(
				{"card": CardNames.card(goods.card), "rank": CardNames.one(goods.rank)}
			)
		lines += "\n+%d  %s" % [goods.worth, what]
	return lines


func _cards_in(all_goods: Array) -> Array:
	var codes := all_goods.map(func(goods: Dictionary) -> Variant: return goods.card)
	return codes.filter(func(code: Variant) -> bool: return code != null)


func _hold(total: int, codes: Array, seconds: float = 0.0) -> void:
	_total = total
	_codes = codes
	if not _own.shut:
		_own.fill(total, codes, seconds)


func _take_in(gain: int, codes: Array, seconds: float) -> void:
	_hold(_total + gain, _codes + codes, seconds * (1.0 - SMUGGLE_SHARE))
	screen.sound(&"sack_fill", seconds)
