extends OnlineScreen
## The table between its matches: the invite, the score, who is seated, and the host's controls.

const SEAT := preload("res://scenes/online/lobby_seat.tscn")
const REACH := "res://scenes/online/reach.tscn"
## How wide a seat is among no more than four, and among more.
const ROOMY_SEAT := 222.0
const NARROW_SEAT := 186.0

var _table: Dictionary = {}

@onready var _invitation: Invitation = %Invitation


func _ready() -> void:
	%Back.text = "Leave"
	first_focus = _invitation.copy
	var table: Dictionary = lobby.table()
	if table:
		_on_table_changed(table)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"emote"):
		get_viewport().set_input_as_handled()
		_on_emote_pressed()
	else:
		super(event)


func back() -> void:
	if await TableNews.may_leave(_table):
		super()


func _terms(table: Dictionary) -> String:
	var options: Dictionary = table.options
	var terms := [MatchTitle.translated(table.title), tr(Arenas.describe(options.arena).title)]
	terms.append(tr("%d seconds a turn") % options.turn_seconds)
	if options.game == "bluff":
		terms.append(tr("%d seconds to call") % options.call_seconds)
	var lines := [" · ".join(terms)]
	var is_guest := func(watcher: Dictionary) -> bool: return watcher.id != table.host_id
	var watchers: Array = table.watchers.filter(is_guest)
	if watchers:
		var names := watchers.map(func(watcher: Dictionary) -> String: return watcher.name)
		lines.append(tr("Watching: %s") % ", ".join(names))
	return "\n".join(lines)


func _show_seats(table: Dictionary) -> void:
	while %Seats.get_child_count() < table.seats.size():
		var added: LobbySeat = SEAT.instantiate()
		added.lobby = lobby
		%Seats.add_child(added)
	for seat: LobbySeat in %Seats.get_children():
		seat.visible = seat.get_index() < table.seats.size()
		seat.custom_minimum_size.x = ROOMY_SEAT if table.seats.size() <= 4 else NARROW_SEAT
		if seat.visible:
			seat.show_seat(table, seat.get_index())


func _tell_what_is_awaited(table: Dictionary) -> void:
	var is_empty := func(seat: Dictionary) -> bool: return seat.presence == "empty"
	if not table.connected:
		complain(tr("The line to the table has broken. Reconnecting…"))
	elif table.id != table.host_id:
		tell(tr("Waiting for %s to start the match.") % table.people[table.host_id].name)
	elif not table.has_player:
		tell(tr("This screen shows the table. Start once somebody has joined."))
	elif table.seats.any(is_empty):
		tell(tr("Start when you like: computer players take the empty seats."))
	else:
		tell(tr("Every seat is taken."))


func _on_table_changed(table: Dictionary) -> void:
	TableNews.announce(table, _table)
	if TableNews.has_new_knock(table, _table):
		People.open(lobby)
	_table = table
	title = {"bluff": "Bluff", "duel": "The Duel"}.get(table.options.game, table.title)
	_invitation.show_invite(table)
	(%Score as ScoreBoard).show_score(table.score)
	%Words.text = _terms(table)
	_show_seats(table)
	%Change.visible = table.id == table.host_id
	%Start.visible = table.id == table.host_id
	%Start.disabled = not table.has_player
	_tell_what_is_awaited(table)
	_take_focus.call_deferred()


func _on_person_emoted(id: int, emote: String) -> void:
	if not Emotes.is_heard(_table, id):
		return
	var number: int = _table.seats.find(_table.people[id])
	if number >= 0:
		(%Seats.get_child(number) as LobbySeat).show_emote(emote)
	else:
		Emotes.notify(_table.people[id].name, emote)


func _on_visit_ended(_reason: String, problem: String) -> void:
	MatchDirector.leave()
	Stage.go(ENTRANCE, {"problem": problem})


func _on_address_asked() -> void:
	Stage.open(REACH, {"lobby": lobby})


func _on_emote_pressed() -> void:
	Emotes.open(lobby)


func _on_people_pressed() -> void:
	People.open(lobby)


func _on_change_pressed() -> void:
	Stage.go(NEW_TABLE)


func _on_start_pressed() -> void:
	lobby.start_match()
