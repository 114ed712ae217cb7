extends Presenter
## Smuggler's sacks: the player's own as it fills, the rival's shut one, and a spill of either.
##
## Only the player's own sack is ever told of a gain, and no goblin or King is.

## The rival's sack stands here, from his seat.
const BESIDE_RIVAL := Vector2(-300, -76)
## A smuggled card takes this share of the belief's beat to reach the sack.
const SMUGGLE_SHARE := 0.7
const RETURN_SECONDS := 0.2
const CRY_COLOUR := Color("ff8a1f")

## The cards in the player's sack.
var _codes: Array = []
## What each card in hand would do to it, by code.
var _prospects: Dictionary = {}
var _tags: Array[GainTag] = []
var _considered: Dictionary = {}
## The card that the player has on the table.
var _placed: String = ""
## The seat whose sack is spilling, or -1.
var _spiller: int = -1

@onready var _cards: DuelCards = %Cards
@onready var _own: Sack = %OwnSack
@onready var _shut: Sack = %RivalSack
@onready var _spill: Spill = %Spill


func _process(_delta: float) -> void:
	var prospect: Dictionary = _prospects.get(_cards.hand.considered(), {})
	if prospect != _considered:
		_considered = prospect
		_own.gauge.preview(prospect.get("gain", 0), prospect.get("spills", false))


func _seat_players() -> void:
	_shut.position = _cards.rival.position + BESIDE_RIVAL


func _settle(view: Dictionary) -> void:
	_end_spill()
	for effect: Dictionary in view.effects:
		if effect.type == "sack_view":
			_open(effect.limit)
			_codes = effect.goods.map(func(goods: Dictionary) -> Variant: return goods.card)
			_codes = _codes.filter(func(code: Variant) -> bool: return code != null)
			_own.fill(effect.total, _codes)
			_own.about += _contents(effect.goods)
			_tag_cards(effect.prospects)


func _show_sack_opened(event: Dictionary, _seconds: float) -> void:
	if event.seat == screen.seat:
		_open(event.limit)
		_empty()
	else:
		_shut.limit = event.limit


func _show_card_placed(event: Dictionary, _seconds: float) -> void:
	_placed = event.card if event.card else ""
	_tag_cards([])


func _show_sack_filled(event: Dictionary, seconds: float) -> void:
	var flight := seconds * SMUGGLE_SHARE
	if _placed and seconds > 0.0:
		_cards.smuggle(_placed, _own.mouth(), Sack.CARD_SCALE, flight)
	screen.cues.after(flight, _take_in.bind(event, seconds))


func _show_reset_played(_event: Dictionary, _seconds: float) -> void:
	_tag_cards([])
	if _own.visible:
		_empty()


func _show_sack_spilled(event: Dictionary, seconds: float) -> void:
	var sack := _own if event.seat == screen.near else _shut
	var words := screen.words(event.seat, tr("Your sack spills!"), tr("{name}'s sack spills!"))
	_spiller = event.seat
	screen.banner.announce(words, seconds)
	screen.entrances.skip()
	screen.showdown.close_up(true, seconds)
	screen.speaker_of(_spiller).react(&"gloat")
	screen.speaker_of(1 - _spiller).react(&"brace")
	screen.crowd.on_call(_spiller)
	_spill.begin(sack, event.count, seconds)
	_cards.fade_piles(true, seconds * Spill.LANDS_AT)
	sack.modulate.a = 0.0
	if sack == _own:
		_empty()


func _show_lie_shown(event: Dictionary, seconds: float) -> void:
	_spill.lay(event, seconds)
	screen.cues.after(seconds * SpilledLie.TURNED_AT, _expose.bind(event))


func _show_king_hit(_event: Dictionary, seconds: float) -> void:
	if _spiller >= 0:
		screen.cues.after(seconds, _end_spill)


func _open(limit: int) -> void:
	var rule := tr("Each lie that is believed adds its real card's value. At {limit} it spills.")
	var secret := tr("It fills with his believed lies. You see nothing of them until it spills.")
	_own.limit = limit
	_own.about = rule.format({"limit": limit})
	_shut.about = secret
	if _shut.limit == 0:
		_shut.limit = limit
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


func _empty() -> void:
	_codes = []
	_own.fill(0, _codes)


func _take_in(filled: Dictionary, seconds: float) -> void:
	if _placed:
		_codes.append(_placed)
	_placed = ""
	_own.fill(filled.total, _codes, seconds * (1.0 - SMUGGLE_SHARE))
	screen.sound(&"sack_fill", seconds)


func _tag_cards(prospects: Array) -> void:
	for tag: Variant in _tags:
		if is_instance_valid(tag):
			tag.free()
	_tags.clear()
	_prospects.clear()
	_considered = {}
	_own.gauge.preview(0, false)
	for prospect: Dictionary in prospects:
		_prospects[prospect.card] = prospect
	for card: Card in _cards.hand.cards():
		var prospect: Dictionary = _prospects.get(card.code, {})
		card.accessibility_description = ""
		if prospect and prospect.gain > 0:
			_tags.append(GainTag.create(prospect.gain, prospect.spills))
			card.add_child(_tags[-1])
			var adds := tr("Adds %d and spills your sack") if prospect.spills else tr("Adds %d")
			card.accessibility_description = adds % prospect.gain


func _expose(lie: Dictionary) -> void:
	screen.speaker_of(1 - _spiller).react(&"dismay")
	screen.banner.announce(DuelWords.new(screen).spilled(lie))


func _end_spill() -> void:
	if _spiller < 0:
		return
	_spiller = -1
	_spill.clear()
	_cards.fade_piles(false, RETURN_SECONDS)
	_own.modulate.a = 1.0
	_shut.modulate.a = 1.0


func _on_spill_burst() -> void:
	screen.camera.shake(0.7)
	screen.speaker_of(1 - _spiller).react(&"gasp")
	%Verdict.burst(tr("SPILL!"), CRY_COLOUR, 0.7)
