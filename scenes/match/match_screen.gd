class_name MatchScreen
extends Node2D
## What every game's screen shares: the arena, the crowd, skipping, pausing and side matches.
##
## A beat of type T calls [code]_show_T(event, seconds)[/code] in the inheriting script and in each
## child [Presenter]. The script names the types that none of them shows in a constant,
## IGNORED_EVENTS; a test fails on any other. It also overrides the methods at the end of this file.

const PAUSE := "res://scenes/match/pause.tscn"
## The crowd is not saved, so this many come back to a match that is continued.
const RETURNING_GOBLINS := 24
## From the bottom edge. At the table Skip stays clear of where the answers will appear.
const SKIP_MARGIN := 170.0
const SKIP_MARGIN_IN_BOOTH := 12.0

## What MatchDirector said of this match when it started.
var intro: Dictionary = {}
## The seat that this screen belongs to, or -1 for one who only watches.
var seat: int = 0
## The seat on this side of the table. A watcher sits behind the first.
var near: int:
	get:
		return maxi(seat, 0)
var arena: Arena
var occasion: Occasion
## The latest view of the match.
var view: Dictionary = {}
## The decision put to this seat; empty while there is none.
var decision: Dictionary = {}
var showdown := Showdown.new(self)

## Whether any beat has been shown. A match that is continued begins with none.
var _watched: bool = false

@onready var crowd: Crowd = %Crowd
@onready var entrances: EntranceStage = %Entrances
@onready var camera: TableCamera = %Camera
@onready var spotlight: Spotlight = %Spotlight
@onready var banner: Banner = %Banner
@onready var shout: Shout = %Shout
@onready var cues: Cues = %Cues
@onready var _booth: SideMatchBooth = %Booth
@onready var _skip: Button = %Skip
@onready var _presenters: Array[Node] = find_children("*", "Presenter", false)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		pause()
	elif event.is_action_pressed(&"skip", true) and decision.is_empty():
		MatchDirector.skip()
	else:
		return
	get_viewport().set_input_as_handled()


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY:
		MatchDirector.beat_released.connect(_on_beat_released)
		MatchDirector.show_skipped.connect(_on_show_skipped)
		MatchDirector.view_settled.connect(_on_view_settled)
		MatchDirector.waiting_changed.connect(_on_waiting_changed)
		MatchDirector.decision_opened.connect(_on_decision_opened)
		MatchDirector.decision_closed.connect(_on_decision_closed)
		MatchDirector.move_refused.connect(_on_move_refused)
		MatchDirector.match_finished.connect(_on_match_finished)
		get_viewport().size_changed.connect(clear_the_way, CONNECT_DEFERRED)


## Lays the table for the match that [param match_intro] describes, and lets it begin.
func enter(match_intro: Dictionary) -> void:
	intro = match_intro
	seat = intro.seat
	occasion = Occasion.called(intro.staging.occasion)
	_lay_table()
	KingLines.forget()
	_tell_presenters(&"_seat_players", [])
	clear_the_way.call_deferred()
	add_child(occasion)
	occasion.attend(self)
	WarmUp.begin(self, _shown_later())
	MatchDirector.watch()


## Answers the open decision.
func answer(picks: Array, millis: int = 0) -> void:
	if decision:
		MatchDirector.answer(decision.id, picks, millis)


## Shows [param event] within [param seconds]: a beat, or an event that rides inside one.
func present(event: Dictionary, seconds: float) -> void:
	_tell_presenters("_show_%s" % event.type, [event, seconds])


## Opens the pause menu. Only a match on this machine stops for it.
func pause() -> void:
	if intro:
		Stage.open(PAUSE, {"screen": self})


## What to call the player in [param of_seat]. A person's own name is never translated.
func name_of(of_seat: int) -> String:
	var player: Dictionary = intro.players[of_seat]
	if is_viewer(of_seat):
		return tr("You")
	return tr(player.name) if player.bot else player.name


## Whether [param of_seat] is played by the person at this screen, and so is spoken to as "you".
func is_viewer(of_seat: int) -> bool:
	return of_seat == seat and not intro.players[seat].bot


## Tells the goblins where cards, Kings and controls are now. See [Clearance].
func clear_the_way() -> void:
	Clearance.make(crowd)


## How the match ended, in a sentence.
func summary(outcome: Dictionary) -> String:
	var winners: Array = outcome.winners
	if winners.is_empty():
		return tr("Nobody wins.")
	if winners.size() > 1:
		return tr("%s share the win.") % ", ".join(winners.map(name_of))
	return words(winners[0], tr("You win!"), tr("{name} wins."))


## The seats from first place to last.
func ranking(winners: Array) -> Array:
	return (
		winners + range(intro.players.size()).filter(func(s: int) -> bool: return s not in winners)
	)


## The King in a seat, with his speech bubble; null in a game that seats none.
func speaker_of(_of_seat: int) -> Speaker:
	return null


## A seat's final figure, in a few words.
func standing_of(_of_seat: int) -> String:
	return ""


## The translated [param yours] if [param of_seat] is the viewer's, or else [param theirs],
## with [param facts] and {name} filled in.
func words(of_seat: int, yours: String, theirs: String, facts: Dictionary = {}) -> String:
	var sentence := yours if is_viewer(of_seat) else theirs
	return Template.fill(sentence, facts.merged({"name": name_of(of_seat)}))


## Plays [param effect] unless its beat was skipped.
func sound(effect: StringName, seconds: float) -> void:
	if seconds > 0.0:
		Sound.play(effect)


## Plays the tune of victory if the viewer is among the [param winners] or has no seat.
func sound_result(winners: Array, seconds: float) -> void:
	sound(&"victory" if seat in winners or seat < 0 else &"defeat", seconds)


func _tell_presenters(method: StringName, arguments: Array) -> void:
	for presenter: Node in [self] + _presenters:
		if presenter.has_method(method):
			presenter.callv(method, arguments)


func _lay_table() -> void:
	arena = Arenas.open(intro.staging.arena)
	%Table.add_child(arena)
	%Table.move_child(arena, 0)
	arena.start_sound()
	if arena.fallback_message:
		Stage.notify(arena.fallback_message)
	crowd.settle(arena.ground(), arena.doors(), arena.props(), arena.stories)
	crowd.bursts = intro.staging.bursts
	crowd.comedy = intro.staging.comedy
	entrances.position = arena.royal_mark()
	entrances.refused.connect(Stage.notify)
	entrances.override(arena.entrances)


## The paths of the pictures and scenes that come on in the middle of the match.
func _shown_later() -> Array:
	var booth := [SideMatchBooth.BASE_SCENE] if intro.game == "duel" else []
	return CardFace.pictures() + [Card.SCENE, occasion.results_path()] + booth


func _on_beat_released(event: Dictionary, seconds: float) -> void:
	cues.flush()
	_watched = true
	_skip.show()
	%Countdown.stop()
	if not _booth.takes(event, seconds, intro):
		present(event, seconds)
	if _booth.scene:
		_place_skip(SKIP_MARGIN_IN_BOOTH)


func _on_show_skipped() -> void:
	cues.flush()
	shout.burst("", Palette.RED, 0.0)
	entrances.skip()
	crowd.skip()
	_booth.skip()


func _on_view_settled(settled: Dictionary) -> void:
	cues.flush()
	if arena and view.is_empty() and not _watched:
		crowd.wander_in(RETURNING_GOBLINS)
	view = settled
	_tell_presenters(&"_settle", [view])
	_booth.settle(_side_match_in(view), intro)


func _on_waiting_changed(seats: Array, limit: float) -> void:
	_skip.visible = intro.local and not seats.is_empty() and seat not in seats
	if limit > 0.0 and not _booth.scene:
		%Countdown.start(limit)
	else:
		%Countdown.stop()


func _on_decision_opened(opened: Dictionary) -> void:
	if intro.players[seat].bot:
		return
	decision = opened
	if _booth.scene:
		_booth.scene.offer(decision)
	else:
		_tell_presenters(&"_offer", [decision])


func _on_decision_closed() -> void:
	decision = {}
	if _booth.scene:
		_booth.scene.withdraw()
	_tell_presenters(&"_withdraw", [])


func _on_move_refused(reason: String) -> void:
	Stage.refuse(tr(reason))


func _on_match_finished(outcome: Dictionary) -> void:
	occasion.conclude(outcome)


func _on_skip_pressed() -> void:
	MatchDirector.skip()


## The booth covers the window, so what lies under it need not be drawn.
func _on_booth_covered(covered: bool) -> void:
	%Table.visible = not covered
	%Table.process_mode = PROCESS_MODE_DISABLED if covered else PROCESS_MODE_INHERIT
	%Hud.visible = not covered
	_place_skip(SKIP_MARGIN_IN_BOOTH if covered else SKIP_MARGIN)
	if arena and not covered:
		arena.start_sound()


func _place_skip(margin: float) -> void:
	_skip.offset_bottom = -margin
	_skip.offset_top = -margin


## Puts the Kings in their seats. [member arena] and [member intro] are set by now.
func _seat_players() -> void:
	pass


## Draws everything as [param _view] says, at once.
func _settle(_view: Dictionary) -> void:
	pass


## The side match's view within [param _view], or null while none is being played.
func _side_match_in(_view: Dictionary) -> Variant:
	return null


## Lets the player answer [param _decision], through [method answer].
func _offer(_decision: Dictionary) -> void:
	pass


## Takes back whatever [method _offer] showed.
func _withdraw() -> void:
	pass
