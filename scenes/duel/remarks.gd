extends Presenter
## What the rival says. He follows public events only, and repeats no line within a duel.

## How often he has a word for an everyday claim or belief.
const CHATTER := 0.3
## He remarks on the third call with one outcome, and on this many of his claims believed in a row.
const THIRD := 3
const LONG_TRUST := 5

## How often each outcome of a call has come, by the occasion that it gives.
var _outcomes: Dictionary[StringName, int] = {}
var _believed: int = 0
var _spiller: int = -1

@onready var _rival: Speaker = %Rival


func _settle(view: Dictionary) -> void:
	_spiller = -1
	_outcomes.clear()
	for play: Dictionary in view.history:
		if play.called:
			_count(play.seat, play.lie)


func _show_duel_started(_event: Dictionary, _seconds: float) -> void:
	_say(&"greet")


func _show_card_placed(event: Dictionary, _seconds: float) -> void:
	# His speech bubble would cover a royal's face.
	if event.seat != screen.near and not screen.entrances.answers(event.rank):
		_say(&"claim", CHATTER)


func _show_claim_believed(event: Dictionary, _seconds: float) -> void:
	if event.seat != screen.near:
		_say(&"believe", CHATTER)
		return
	_believed += 1
	if _believed == LONG_TRUST:
		_say(&"trusted")


func _show_claim_called(event: Dictionary, _seconds: float) -> void:
	if event.seat == screen.near:
		_believed = 0
	else:
		_say(&"accuse")


func _show_card_revealed(event: Dictionary, seconds: float) -> void:
	var occasion := _count(event.seat, event.lie)
	if _outcomes[occasion] == THIRD:
		occasion = StringName("third_%s" % occasion)
	screen.cues.after(DuelCards.turning_seconds(seconds), _say.bind(occasion))


func _show_sack_spilled(event: Dictionary, _seconds: float) -> void:
	_spiller = event.seat
	_rival.say("")


func _show_king_hit(event: Dictionary, _seconds: float) -> void:
	if event.hp == 1 and event.damage > 0:
		_say(&"your_last_heart" if event.seat == screen.near else &"low_hp")
	elif _spiller >= 0 and event.hp > 0:
		_say(&"spilled_on" if _spiller == screen.near else &"spills")
	_spiller = -1


func _show_reset_played(_event: Dictionary, _seconds: float) -> void:
	_say(&"reset")


func _show_match_ended(event: Dictionary, _seconds: float) -> void:
	_say(&"win" if 1 - screen.near in event.winners else &"lose")


## Notes how a call on a card of [param player]'s came out, and gives the occasion for it.
func _count(player: int, lie: bool) -> StringName:
	var occasion := &"caught" if lie else &"vindicated"
	if player == screen.near:
		occasion = &"caught_you" if lie else &"wrong_call"
	_outcomes[occasion] = _outcomes.get(occasion, 0) + 1
	return occasion


func _say(occasion: StringName, chance: float = 1.0) -> void:
	var is_hidden_chatter := chance < 1.0 and screen.occasion.covers_right
	if randf() < chance and not is_hidden_chatter:
		_rival.say(_rival.king.new_line(occasion))
