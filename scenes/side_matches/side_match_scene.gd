class_name SideMatchScene
extends CanvasLayer
## The fairground booth in which every side match is played.
##
## A side match inherits side_match_scene.tscn as NAME/NAME.tscn and puts its game under %Play.
## A beat of type T calls its [code]_show_T(event, seconds)[/code]. See docs/side-matches.md.

## The viewer answered the open decision, [param millis] after it was offered.
signal answered(picks: Array, millis: int)

const SCENE_PATH: String = "res://scenes/side_matches/{name}/{name}.tscn"
const NOBODY: int = -1
const MOST_MILLIS: int = 3_600_000  ## The longest time that a move may report.

@export var tune: AudioStream

## The viewer's seat. He sits on the left, whichever seat that is.
var viewer: int = 0
## False for one who watches from behind seat 0, and is never called "you".
var has_seat: bool = true

## The decision that the viewer has yet to answer; empty while there is none.
var decision: Dictionary = {}

var _is_watching: bool = false
var _is_fresh: bool = true
var _view: Dictionary = {}
var _offered_at: int = 0
var _paused_at: int = 0

## Runs the animations of the current beat, so that they can be skipped.
@onready var timeline: BeatTimeline = $Timeline
@onready var options: OptionButtons = %Options
@onready var banner: Banner = %Banner
@onready var shout: Shout = %Shout
@onready var countdown: Countdown = %Countdown
@onready var spectators: Spectators = %Spectators
## The button that the match may wait at. See [method _pause_before].
@onready var gate: StartGate = %Gate
@onready var _coin: TieCoin = %Coin


## Makes the scene of the side match called [param id]; null, and an error, if it has none.
static func open(id: String) -> SideMatchScene:
	var path := SCENE_PATH.format({"name": id})
	if not id.is_valid_ascii_identifier() or not ResourceLoader.exists(path):
		push_error("The side match '%s' has no scene at %s." % [id, path])
		return null
	return Kept.instance(path)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		_paused_at = Time.get_ticks_msec()
	elif what == NOTIFICATION_UNPAUSED:
		_offered_at += Time.get_ticks_msec() - maxi(_paused_at, _offered_at)


## Seats the players of the match's [param intro], and puts up the title and rule of [param about].
func enter(intro: Dictionary, about: Dictionary) -> void:
	viewer = maxi(intro.seat, 0)
	has_seat = intro.seat >= 0
	gate.local = intro.get("local", false)
	_is_watching = not has_seat or intro.players[viewer].get("bot") != null
	for seat: int in 2:
		contestant(seat).seat_player(intro.players[seat])
	(%Title as Label).text = about.title
	(%Rule as Label).text = about.rule
	Sound.music(tune)


## Shows [param event] within [param seconds], after finishing what was left of the last beat.
func show_beat(event: Dictionary, seconds: float) -> void:
	if gate.keeps_beat(show_beat.bind(event, seconds)):
		return
	_is_fresh = false
	if not _waits_before(event, _play_beat.bind(event, maxf(seconds, StartGate.LEAD_SECONDS))):
		_play_beat(event, seconds)


## Draws everything from a side match's [param view]. It may be the first call after [method enter].
## The same view comes again when one seat has sealed its move, and must not disturb the other.
func settle(view: Dictionary) -> void:
	if gate.keeps(settle.bind(view)):
		return
	var is_continued := _is_fresh and gate.local
	_is_fresh = false
	_show_stakes(view.get("stakes"))
	if is_continued and _waits_before(view, settle.bind(view)):
		return
	if view != _view:
		_view = view
		timeline.finish()
		_settle(view)


## Shows which [param seats] have yet to move, and the table's [param limit] on them, if above 0.
## While the viewer races the rules' own clock, he is not told whether his rival has finished.
func wait_for(seats: Array, limit: float) -> void:
	if gate.keeps(wait_for.bind(seats, limit)) or decision.get("limit") != null:
		return
	countdown.start(limit)
	if seats.is_empty():
		return
	for seat: int in 2:
		contestant(seat).active = seat in seats
	if 1 - viewer in seats:
		contestant(1 - viewer).ponder()
	if viewer not in seats:
		banner.announce(_waiting_words().format({"name": contestant(1 - viewer).player_name}))


## Lets the viewer answer [param offered], and starts timing him.
func offer(offered: Dictionary) -> void:
	if gate.keeps_decision(offer.bind(offered)):
		return
	decision = offered
	_offered_at = Time.get_ticks_msec()
	if decision.get("limit") != null:
		countdown.start(decision.limit)
	_offer()


## Takes back the open decision, if there is one.
func withdraw() -> void:
	gate.give_way()
	decision = {}
	countdown.stop()
	options.withdraw()
	_withdraw()


## Jumps to the end of whatever is being shown.
func skip() -> void:
	gate.skip()
	timeline.finish()
	shout.burst("", Palette.RED, 0.0)
	for seat: int in 2:
		contestant(seat).hush()


## Answers the open decision with [param picks]. Any further answer to it is dropped.
## A game with a clock of its own gives [param millis].
func answer(picks: Array, millis: int = Time.get_ticks_msec() - _offered_at) -> void:
	if decision:
		withdraw()
		answered.emit(picks, mini(millis, MOST_MILLIS))


## The King, name plate and speech bubble of [param seat].
func contestant(seat: int) -> Contestant:
	return %Left if seat == viewer else %Right


## Where [param seat] sits: 0 on the left, 1 on the right.
func side_of(seat: int) -> int:
	return int(seat != viewer)


## Writes each seat's number from [param figures] under its name, as the "%d" in [param words].
func show_figures(words: String, figures: Array) -> void:
	for seat: int in 2:
		contestant(seat).note = words % figures[seat]


## Has the Kings and the spectators react to a round won by [param winner], or with null drawn.
func react_to_round(winner: Variant) -> void:
	if winner == null:
		both_act(&"think")
		spectators.puzzle()
		return
	contestant(winner).king.act(&"gloat")
	contestant(1 - winner).king.act(&"hurt")
	spectators.jeer_at(contestant(1 - winner))


## Has both Kings act [param mood].
func both_act(mood: StringName) -> void:
	for seat: int in 2:
		contestant(seat).king.act(mood)


## Lights the plate of [param seat] alone, or of [constant NOBODY].
func show_turn(seat: int) -> void:
	for each: int in 2:
		contestant(each).active = each == seat


## The translated sentence [param mine] if [param seat] is the viewer's, and otherwise
## [param theirs] with that player's name for "{name}".
func words_for(seat: int, mine: String, theirs: String) -> String:
	var named := theirs.format({"name": contestant(seat).player_name})
	return mine if has_seat and seat == viewer else named


## Override to draw the game from a view.
func _settle(_settled: Dictionary) -> void:
	pass


## Override to take the answer some other way than by a button for each option.
func _offer() -> void:
	options.offer(decision.options)


## Override for other words while only the rival has to move. His name replaces "{name}".
func _waiting_words() -> String:
	return tr("Waiting for {name}...")


## Override to put away what [method _offer] brought out.
func _withdraw() -> void:
	pass


## Override to clear the game for its replay after a tie.
func _start_again() -> void:
	pass


## Override to wait for the player before a beat, or before the view of a continued match.
## Return the [code]button[/code] and the [code]banner[/code] to show, both translated, and
## [code]flourish = true[/code] if the wait may be skipped; or nothing, to go straight on.
func _pause_before(_beat_or_view: Dictionary) -> Dictionary:
	return {}


func _waits_before(beat_or_view: Dictionary, then: Callable) -> bool:
	var pause := {} if _is_watching else _pause_before(beat_or_view)
	if pause:
		timeline.finish()
		banner.announce(pause.banner)
		gate.shut(pause.button, pause.get("flourish", false), then)
	return not pause.is_empty()


func _play_beat(event: Dictionary, seconds: float) -> void:
	timeline.finish()
	_view = {}
	wait_for([], 0.0)
	var handler := "_show_%s" % event.type
	if has_method(handler):
		call(handler, event, seconds)
	if seconds <= 0.0:
		skip()


func _show_stakes(stakes: Variant) -> void:
	if stakes == null:
		return
	var own_name := "" if has_seat else contestant(viewer).player_name
	(%Stakes as StakesSign).put_up(stakes, viewer, contestant(1 - viewer).player_name, own_name)
	for seat: int in stakes.hp.size():
		contestant(seat).show_hearts(stakes.hp[seat], stakes.max_hp[seat])


func _show_side_match_started(event: Dictionary, seconds: float) -> void:
	_show_stakes(event.get("stakes"))
	timeline.perform($Arrival, &"arrive", seconds * 0.55)
	timeline.sound(0.0, &"whoosh")
	timeline.sound(seconds * 0.4, &"bell")
	timeline.cue(seconds * 0.4, contestant(1 - viewer).speak.bind(&"side_match", seconds * 1.2))
	banner.announce(tr("Side match!"), seconds)
	both_act(&"claim")


func _show_side_match_tied(event: Dictionary, seconds: float) -> void:
	show_turn(NOBODY)
	spectators.puzzle()
	if event.coin:
		banner.announce(tr("Still tied. A coin decides!"), seconds)
		_coin.toss(timeline, seconds)
	else:
		banner.announce(tr("A tie! Play it again."), seconds)
		shout.burst(tr("TIE!"), Palette.PURPLE, seconds * 0.7)
		timeline.sound(0.0, &"boing")
		timeline.cue(seconds * 0.8, _start_again)


func _show_side_match_ended(event: Dictionary, seconds: float) -> void:
	var loser: int = event.loser
	var winner := contestant(1 - loser)
	var verdict := tr("{name} wins. You lose!") if loser == viewer else tr("You win! {name} loses.")
	withdraw()
	show_turn(1 - loser)
	verdict = verdict.format({"name": contestant(1 - viewer).player_name})
	banner.announce(verdict if has_seat else tr("%s wins.") % winner.player_name, seconds)
	_coin.fall_towards(winner.position.x, timeline, seconds * 0.3)
	winner.celebrate(seconds)
	contestant(loser).king.act(&"lose")
	spectators.cheer_for(winner)


func _on_countdown_ran_out() -> void:
	if decision.get("limit") != null:
		answer(decision.default)


func _on_options_picked(option: String) -> void:
	answer([option])
