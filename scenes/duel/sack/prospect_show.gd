extends Presenter
## Shows what each card in hand would add to the player's sack: on a tag, and on the sack's gauge.

## More cards than this, at the usual size of text, leave no room for a word on each tag.
const ROOMY_HAND := 8.0

## What each card in hand would do to it, by code.
var _prospects: Dictionary = {}
var _tags: Array[GainTag] = []
var _considered: Dictionary = {}

@onready var _cards: DuelCards = %Cards
@onready var _own: Sack = %OwnSack


func _process(_delta: float) -> void:
	var prospect: Dictionary = _prospects.get(_cards.hand.considered(), {})
	if prospect != _considered:
		_considered = prospect
		_own.gauge.preview(prospect.get("gain", 0), prospect.get("spills", false))


func _settle(view: Dictionary) -> void:
	for effect: Dictionary in view.effects:
		if effect.type == "sack_view":
			_tag_cards(effect.prospects)


func _show_card_placed(_event: Dictionary, _seconds: float) -> void:
	_tag_cards([])


func _show_claim_changed(_event: Dictionary, _seconds: float) -> void:
	_tag_cards([])


func _show_reset_played(_event: Dictionary, _seconds: float) -> void:
	_tag_cards([])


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
	var is_crowded: bool = _cards.hand.cards().size() * Prefs.text_scale > ROOMY_HAND
	for card: Card in _cards.hand.cards():
		var prospect: Dictionary = _prospects.get(card.code, {})
		card.accessibility_description = ""
		if prospect and prospect.gain > 0:
			_tags.append(GainTag.create(prospect.gain, prospect.spills, is_crowded))
			card.add_child(_tags[-1])
			var adds := tr("Adds %d and spills your sack") if prospect.spills else tr("Adds %d")
			card.accessibility_description = adds % prospect.gain
