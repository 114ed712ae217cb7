extends Occasion
## What lies over an online match: emotes, who is away, and news of the table itself.

const ABSENCE := preload("res://scenes/online/absence.tscn")
const EMOTES := "res://scenes/online/emotes.tscn"
const FAREWELL := "res://scenes/online/farewell.tscn"
const ONLINE_RESULTS := "res://scenes/online/results.tscn"

var _table: Dictionary = {}
## Why the table is gone, once it is.
var _problem: String = ""
var _results: Modal

@onready var _lobby: Node = %Lobby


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
	_on_table_changed(_lobby.table())
	if _table.hosting:
		leave_warning = "The table is on your computer, so the match ends for everyone."


func conclude(outcome: Dictionary) -> void:
	_results = Stage.open(ONLINE_RESULTS, {"screen": screen, "outcome": outcome})
	_refresh_results()


func leave() -> void:
	var closes: bool = _results and _table.hosting and not _problem and _has_company()
	if not closes or await Stage.confirm(tr("Close the Table?"), tr("Your guests are sent home.")):
		super()


func _has_company() -> bool:
	var is_here := func(seat: Dictionary) -> bool: return seat.presence == "here"
	return _table.seats.filter(is_here).size() > 1


func _open_emotes() -> void:
	(Stage.open(EMOTES) as Emotes).picked.connect(_lobby.send_emote)


func _refresh_results() -> void:
	if _results and _problem:
		_results.show_closed(_problem)
	elif _results:
		_results.show_votes(_table)


## The words for a change of [param seat] from [param before], or none.
func _news_of(seat: Dictionary, before: Dictionary, was_host: bool) -> String:
	var news := {
		"here": tr("%s is back."),
		"away": tr("%s has dropped out."),
		"held": tr("A bot holds the seat until %s is back."),
		"left": tr("%s, the host, has left.") if was_host else tr("%s has left."),
	}
	var is_news: bool = seat.presence != before.presence and seat.presence in news
	return news[seat.presence] % seat.name if is_news else ""


func _on_table_changed(table: Dictionary) -> void:
	%Reconnecting.visible = not table.connected
	for number: int in mini(table.seats.size(), %Absences.get_child_count()):
		var seat: Dictionary = table.seats[number]
		(%Absences.get_child(number) as Absence).show_seat(seat)
		var news := _news_of(seat, _table.seats[number], number == _table.host) if _table else ""
		if news:
			Stage.notify(news)
	_table = table
	_refresh_results()


func _on_emote_shown(seat: int, emote: String) -> void:
	if seat >= screen.intro.players.size() or (Prefs.mute_emotes and seat != screen.seat):
		return
	Sound.play(&"emote")
	var words := tr(Emotes.ALL[emote][0])
	var speaker := screen.speaker_of(seat)
	if speaker and speaker.is_visible_in_tree() and not _results:
		speaker.react(Emotes.ALL[emote][1])
		speaker.say(words)
	else:
		Stage.notify("%s: %s" % [screen.name_of(seat), words])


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
