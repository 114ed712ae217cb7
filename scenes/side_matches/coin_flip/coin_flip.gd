extends SideMatchScene
## Coin Flip: the coin grows wings to wait for the call, then loses them over the referee.

## The coin's frames. While it spins it shows neither face.
const FRAMES: Array[String] = ["heads", "tails", "spinning"]
## The share of the drop that passes before the coin lands.
const FALL: float = 0.4

@onready var _referee: Referee = %Referee
@onready var _flight: AnimationPlayer = %Flight
@onready var _hover: AnimationPlayer = %Hover
@onready var _face: Sprite2D = %Face


func _settle(view: Dictionary) -> void:
	if view.face == null:
		_spin()
	else:
		_land(view.face)
	if view.call != null:
		_note_calls(view.caller, view.call)
	timeline.perform(_flight, &"toss" if view.face == null else &"drop", 0.0)
	timeline.finish()


func _offer() -> void:
	banner.announce(tr("Call it: heads or tails?"))
	super()


func _pause_before(beat_or_view: Dictionary) -> Dictionary:
	if beat_or_view.type != "coin_tossed" or beat_or_view.caller == viewer:
		return {}
	show_turn(viewer)
	var words := tr("You toss, and {name} calls.")
	var rival := {"name": contestant(1 - viewer).player_name}
	return {"button": tr("Toss the Coin"), "banner": Template.fill(words, rival), "flourish": true}


func _waiting_words() -> String:
	return tr("Waiting for {name} to call it...")


func _show_coin_tossed(event: Dictionary, seconds: float) -> void:
	banner.announce(tr("Up it goes!"), seconds)
	show_turn(event.caller)
	contestant(event.caller).king.act(&"think")
	timeline.perform(_flight, &"toss", seconds)
	timeline.cue(seconds * 0.2, _spin)
	timeline.sound(seconds * 0.2, &"coin_toss")


func _show_coin_called(event: Dictionary, seconds: float) -> void:
	var heads: bool = event.face == "heads"
	var mine := tr("You call heads.") if heads else tr("You call tails.")
	var theirs := tr("{name} calls heads.") if heads else tr("{name} calls tails.")
	banner.announce(words_for(event.seat, mine, theirs), seconds)
	_note_calls(event.seat, event.face)
	contestant(event.seat).king.act(&"accuse")
	spectators.gasp_at(contestant(event.seat))
	timeline.sound(0.0, &"claim")


func _show_coin_landed(event: Dictionary, seconds: float) -> void:
	var drop := seconds * 0.7
	var words := tr("It is heads!") if event.face == "heads" else tr("It is tails!")
	both_act(&"brace")
	_referee.strike(Referee.Pose.GASP)
	timeline.sound(0.0, &"goblin_squeak")
	timeline.perform(_flight, &"drop", drop)
	timeline.cue(drop * FALL, _land.bind(event.face))
	timeline.cue(drop * FALL, banner.announce.bind(words))
	timeline.cue(drop * FALL, react_to_round.bind(event.winner))
	timeline.sound(drop * FALL, &"coin_land")
	(%Pow as Pow).flash(timeline, &"thud", seconds * 0.2, drop * FALL)


func _spin() -> void:
	_face.frame = FRAMES.find("spinning")
	_referee.strike(Referee.Pose.CHEER)
	if not Prefs.reduced_motion:
		_hover.play(&"hover")


func _land(face: String) -> void:
	_hover.stop()
	_face.scale = Vector2.ONE
	_face.frame = FRAMES.find(face)
	_referee.strike(Referee.Pose.DAZED)


func _note_calls(caller: int, face: String) -> void:
	var has_heads := caller if face == "heads" else 1 - caller
	contestant(has_heads).note = tr("Heads")
	contestant(1 - has_heads).note = tr("Tails")
