extends SideMatchScene
## Arm Wrestling: each King feeds his champion drumsticks, and the better fed takes the push.

## The share of a push that passes before the spends are shown.
const STRUGGLE: float = 0.42
const RECOVERY_SECONDS: float = 0.3

var _strength: int = 0
var _pushes_left: int = 0

@onready var _bout: ArmBout = %Bout


func _settle(view: Dictionary) -> void:
	_strength = view.strength[viewer]
	_pushes_left = view.pushes_left
	_show_standing(view.score, view.strength)


func _offer() -> void:
	if _pushes_left == 1:
		banner.announce(tr("Last push: spend how much?"))
	else:
		banner.announce(tr("%d pushes left: spend how much?") % _pushes_left)
	_square_up()
	options.offer(decision.options, decision.default[0])


func _start_again() -> void:
	_square_up()


func _show_arms_pushed(event: Dictionary, seconds: float) -> void:
	var wait := seconds * STRUGGLE
	var lean := 0.0 if event.winner == null else contestant(event.winner).facing
	banner.announce(tr("Push!"), seconds)
	show_turn(NOBODY)
	both_act(&"brace")
	spectators.gasp_at(contestant(1 - viewer))
	_bout.post(0, str(event.spent[viewer]))
	_bout.post(1, "?")
	_bout.struggle(timeline, wait)
	timeline.sound(0.0, &"strain")
	timeline.cue(wait, _show_spends.bind(event))
	_bout.force(lean, timeline, seconds * 0.05, wait + seconds * 0.06)
	(%Pow as Pow).flash(
		timeline, &"punch" if lean else &"boing", seconds * 0.15, wait + seconds * 0.11
	)


func _show_side_match_ended(event: Dictionary, seconds: float) -> void:
	super(event, seconds)
	_bout.force(-contestant(event.loser).facing, timeline, seconds * 0.1)


func _show_spends(event: Dictionary) -> void:
	var spent: Array = event.spent
	for seat: int in 2:
		_bout.post(side_of(seat), str(spent[seat]))
		_bout.champions[side_of(seat)].flex(spent[seat])
	_show_standing(event.score, event.strength)
	react_to_round(event.winner)
	var spends := {"more": spent.max(), "less": spent.min()}
	if event.winner == null:
		banner.announce(tr("{more} each: nobody takes the push.").format(spends))
		return
	var mine := tr("{more} beats {less}: your push!").format(spends)
	var theirs := tr("{more} beats {less}: {name} takes it!").format(spends)
	banner.announce(words_for(event.winner, mine, theirs))


func _show_standing(score: Array, strength: Array) -> void:
	for seat: int in 2:
		var figures := {"won": score[seat], "left": strength[seat]}
		contestant(seat).note = tr("Wins: {won}   Strength: {left}").format(figures)
		_bout.champions[side_of(seat)].show_strength(strength[seat])


func _square_up() -> void:
	_bout.force(0.0, timeline, RECOVERY_SECONDS)
	for side: int in 2:
		_bout.post(side, "")
		_bout.champions[side].flex(2.0)


func _on_options_previewed(option: String) -> void:
	if decision:
		_bout.post(0, option)
		_bout.champions[0].show_strength(_strength, int(option))
		_bout.champions[0].flex(int(option))
