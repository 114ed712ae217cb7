extends Presenter
## Both Kings' charms, tricks and laws: their tokens, their firing, and the player's use of them.

## Emitted when the player uses a trick or a charm.
signal used(picks: Array)

const USE_TAG := preload("res://scenes/duel/charms/use_tag.tscn")
const CHARM_SIDE := 46.0
const TRICK_SIDE := 58.0
## Charms that fire inside one beat follow each other by this share of it, on into the next beats.
const HIDDEN_STEP_SHARE := 0.6

## The tokens of each seat, by slot.
var _tokens: Array[Array] = [[], []]
## The option that uses each of the player's tokens, and then the offer of a second claim.
var _options: Dictionary[Button, String] = {}
## How many charms have fired in this play, and how many of those inside the belief's beat.
var _fired: int = 0
var _fired_hidden: int = 0
var _believing: bool = false

@onready var _duel: DuelScreen = screen
@onready var _second_claim: Button = %SecondClaim
@onready var _notes: PlayNotes = %Notes
## Cues of its own, which the next beat does not cut short.
@onready var _chain: Cues = $Chain


func _ready() -> void:
	MatchDirector.show_skipped.connect(_chain.flush)


func _settle(view: Dictionary) -> void:
	for effect: Dictionary in view.effects:
		if effect.type == "charms_view":
			for seat: int in 2:
				_settle_seat(seat, effect.held[seat])
			_offer_second_claim(effect.second_claim, effect.held[screen.near])


func _offer(decision: Dictionary) -> void:
	for button: Button in _options:
		if _options[button] in decision.options:
			_set_usable(button, true)


func _withdraw() -> void:
	for button: Button in _options:
		_set_usable(button, false)


func _show_charms_shown(event: Dictionary, seconds: float) -> void:
	_lay_out(event.seat, event.labels)
	for label: Dictionary in event.labels:
		if label.kind == "law":
			_duel.recap(tr("The law: %s") % ItemWords.name_of(label), ItemWords.rule_of(label))
	if event.labels:
		screen.sound(&"coins", seconds)


func _show_card_placed(_event: Dictionary, _seconds: float) -> void:
	_chain.flush()
	_notes.clear_passing()
	_fired = 0


func _show_claim_believed(_event: Dictionary, _seconds: float) -> void:
	_believing = true
	_fired_hidden = 0


func _show_card_discarded(_event: Dictionary, _seconds: float) -> void:
	_believing = false


func _show_charm_fired(event: Dictionary, seconds: float) -> void:
	if _believing:
		_chain.after(_fired_hidden * seconds * HIDDEN_STEP_SHARE, _fire.bind(event, seconds))
		_fired_hidden += 1
		return
	_chain.flush()
	_fire(event, seconds)
	if event.kind == "trick":
		var item: Dictionary = _tokens[event.seat][event.slot].item
		var facts := {"trick": ItemWords.name_of(item)}
		var words := screen.words(
			event.seat, tr("You use {trick}"), tr("{name} uses {trick}"), facts
		)
		screen.banner.announce(words, seconds)
		screen.speaker_of(event.seat).react(&"gloat")
		screen.cues.after(seconds, _tokens[event.seat][event.slot].hide)
		if event.seat != screen.seat:
			_duel.recap(words, tr("It tells him: “%s”") % ItemWords.rule_of(item))


func _show_charm_sealed(event: Dictionary, seconds: float) -> void:
	var token: CharmToken = _tokens[event.seat][event.slot]
	token.seal(seconds)
	screen.banner.announce(tr("%s is sealed!") % ItemWords.name_of(token.item), seconds)
	screen.speaker_of(event.seat).react(&"hurt")


func _settle_seat(seat: int, all_held: Array) -> void:
	if _tokens[seat].size() != all_held.size():
		_lay_out(seat, all_held.map(func(held: Dictionary) -> Dictionary: return held.label))
	for slot: int in all_held.size():
		var held: Dictionary = all_held[slot]
		var token: CharmToken = _tokens[seat][slot]
		var is_trick: bool = held.label.kind == "trick"
		token.visible = not (is_trick and held.spent)
		token.sealed = held.spent and not is_trick
		token.uses = -1 if held.uses_left == null else held.uses_left
		if seat == screen.seat:
			_options[token] = held.option


func _lay_out(seat: int, labels: Array) -> void:
	for label: Dictionary in labels:
		var is_own_trick: bool = seat == screen.near and label.kind == "trick"
		var token := CharmToken.create(label, TRICK_SIDE if is_own_trick else CHARM_SIDE)
		var own_rack: Control = %OwnTricks if is_own_trick else %OwnCharms
		var rack: Control = own_rack if seat == screen.near else %RivalCharms
		if seat != screen.near and label.kind != "law":
			token.note = tr("It is his, so “you” means him.")
		rack.add_child(token)
		rack.show()
		rack.add_to_group(Clearance.GROUP)
		token.pressed.connect(_on_pressed.bind(token))
		_tokens[seat].append(token)
	screen.clear_the_way.call_deferred()


## The other claim gets a button of its own, since it is a choice on every turn.
func _offer_second_claim(rank: Variant, all_held: Array) -> void:
	_options[_second_claim] = ""
	for held: Dictionary in all_held:
		if rank != null and held.second_claim:
			_options[_second_claim] = held.option
			_second_claim.text = tr("Claim %s instead") % CardNames.one(rank)


func _set_usable(button: Button, usable: bool) -> void:
	if usable:
		button.set_meta(&"option", _options[button])
	else:
		button.remove_meta(&"option")
	if button is not CharmToken:
		button.visible = usable
		return
	button.note = tr("Press to use it now.") if usable else ""
	if usable and not button.has_node(^"UseTag"):
		button.add_child(USE_TAG.instantiate())
	elif not usable and button.has_node(^"UseTag"):
		button.get_node(^"UseTag").free()


func _fire(event: Dictionary, seconds: float) -> void:
	var token: CharmToken = _tokens[event.seat][event.slot]
	var words := ItemWords.name_of(token.item)
	if event.seat != screen.seat:
		words = tr("His %s") % words
	if event.gain > 0:
		words += "\n" + tr("+%d to the sack") % event.gain
	if event.coins > 0:
		words += "\n" + tr_n("+%d coin", "+%d coins", event.coins) % event.coins
	token.fire(seconds, _fired)
	_fired += 1
	_notes.add(words, ItemArt.picture(event.kind, event.id), seconds)


func _on_pressed(button: Button) -> void:
	if button.has_meta(&"option"):
		used.emit([button.get_meta(&"option")])


func _on_second_claim_pressed() -> void:
	_on_pressed(_second_claim)
