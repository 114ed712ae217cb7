extends Occasion
## What lies over an online match: emotes, who is away, and news of the table itself.

const ABSENCE := preload("res://scenes/online/absence.tscn")
const STRIP := preload("res://scenes/online/results_strip.tscn")
const FAREWELL := "res://scenes/online/farewell.tscn"
## A phone that reloads its page is gone for a moment, which is not worth a notice.
const BLINK_SECONDS := 2.0

var _table: Dictionary = {}
## Each seat's presence, as the player was last told it.
var _told: Array = []
## Why the table is gone, once it is.
var _problem: String = ""
var _strip: ResultsStrip

@onready var _lobby: Node = %Lobby
@onready var _bar: WatcherBar = %WatcherBar


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"emote"):
		get_viewport().set_input_as_handled()
		_open_emotes()


func attend(match_screen: MatchScreen) -> void:
	super(match_screen)
	for seat: int in screen.intro.players.size():
		var absence: Absence = ABSENCE.instantiate()
		absence.speaker = screen.speaker_of(seat)
		%Absences.add_child(absence)
	var corner := screen.get_node(^"Controls/Corner")
	$Emote.reparent(corner)
	corner.move_child(screen.get_node(^"%Countdown"), -1)
	_bar.visible = screen.seat < 0
	_on_table_changed(_lobby.table())
	_bar.show_score(score())
	if _table.hosting:
		leave_warning = "The table is on your computer, so the match ends for everyone."
	elif screen.seat < 0:
		leave_warning = "You can come back with the same code."


func score() -> Array:
	return _table.score


func conclude(outcome: Dictionary) -> void:
	super(outcome)
	_bar.hide()
	_strip = STRIP.instantiate()
	_strip.attach(results, _lobby)
	_strip.lobby_asked.connect(_go_to_lobby)
	if results.scene_file_path == RESULTS:
		_strip.show_score(score())
	_refresh_results()
	results.first_focus = _strip.first_focus()


func leave() -> void:
	if not results or _problem or await TableNews.may_leave(_table):
		super()


func _open_emotes() -> void:
	Emotes.open(_lobby)


func _go_to_lobby() -> void:
	_lobby.leave_match()
	Stage.go(OnlineScreen.LOBBY)


func _refresh_results() -> void:
	if _strip and _problem:
		_strip.show_closed(_problem)
	elif _strip:
		_strip.show_table(_table)


## Says who has dropped out, left or come back, unless that is undone at once.
func _tell_presences() -> void:
	var news := {
		"here": tr("%s is back."),
		"away": tr("%s has dropped out."),
		"held": tr("A bot holds the seat until %s is back."),
		"left": tr("%s has left."),
	}
	for number: int in mini(_table.seats.size(), _told.size()):
		var seat: Dictionary = _table.seats[number]
		if _table.started and seat.presence != _told[number] and seat.presence in news:
			Stage.notify(news[seat.presence] % seat.name)
	_told = _table.seats.map(func(seat: Dictionary) -> String: return seat.presence)


func _on_table_changed(table: Dictionary) -> void:
	var before := _table
	_table = table
	TableNews.announce(table, before)
	if TableNews.has_new_knock(table, before) and (screen.seat < 0 or results):
		People.open(_lobby)
	%Reconnecting.visible = not table.connected
	%Absences.visible = table.started
	for number: int in mini(table.seats.size(), %Absences.get_child_count()):
		(%Absences.get_child(number) as Absence).show_seat(table.seats[number])
	_bar.show_table(table)
	_refresh_results()
	if _told.is_empty():
		_tell_presences()
	elif %Blink.is_stopped():
		%Blink.start(BLINK_SECONDS)
	# One who is still watching the end, or reading the review, goes back when they choose to.
	if not table.started and (results.is_on_top() if results else not _lobby.match_is_decided()):
		_go_to_lobby()


func _on_person_emoted(id: int, emote: String) -> void:
	if not Emotes.is_heard(_table, id):
		return
	var seat: int = _table.seats.find(_table.people[id])
	var speaker := screen.speaker_of(seat) if seat >= 0 and _table.started else null
	if speaker and speaker.is_visible_in_tree() and not results:
		Sound.play(&"emote")
		speaker.react(Emotes.ALL[emote][1])
		speaker.say(tr(Emotes.ALL[emote][0]))
	else:
		Emotes.notify(_table.people[id].name, emote)


func _on_request_declined(problem: String) -> void:
	Stage.notify(tr(problem))


func _on_visit_ended(_reason: String, problem: String) -> void:
	_problem = problem
	%Reconnecting.hide()
	%Absences.hide()
	if Stage.travelling:
		MatchDirector.leave()
		Stage.go(exit_path, {"problem": problem})
	elif _lobby.match_is_decided():
		_refresh_results()
	else:
		MatchDirector.leave()
		Stage.open(FAREWELL, {"problem": problem}).closed.connect(leave)
