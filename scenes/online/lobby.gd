extends OnlineScreen
## The table before its match: the invite, who is seated, and the host's controls.

const SEAT := preload("res://scenes/online/lobby_seat.tscn")
## Seats are this wide when there are no more than four.
const ROOMY_SEAT := 222.0

var _table: Dictionary = {}
var _addresses: Array = []
var _address_shown: int = 0

@onready var _address: TextField = %Address


func _ready() -> void:
	%Back.text = "Leave"
	var table: Dictionary = lobby.table()
	if table.is_empty():
		return
	title = "The Duel" if table.options.game == "duel" else table.title
	_addresses = lobby.addresses() if table.hosting else []
	%Another.visible = _addresses.size() > 1
	%Words.text = _terms(table)
	for number: int in table.seats.size():
		var seat: LobbySeat = SEAT.instantiate()
		seat.computer_asked.connect(_on_computer_asked.bind(number))
		seat.removal_asked.connect(_on_removal_asked.bind(number))
		if table.seats.size() <= 4:
			seat.custom_minimum_size.x = ROOMY_SEAT
		%Seats.add_child(seat)
	_on_table_changed(table)


func back() -> void:
	var closes: bool = _table.get("hosting", false) and _count(["here", "away", "held"]) > 1
	if not closes or await Stage.confirm(tr("Close the Table?"), tr("Your guests are sent home.")):
		super()


func _count(presences: Array) -> int:
	var counts := func(seat: Dictionary) -> bool: return seat.presence in presences
	return _table.seats.filter(counts).size()


func _terms(table: Dictionary) -> String:
	var options: Dictionary = table.options
	var terms := [tr(Arenas.describe(options.arena).title)]
	terms.append(tr("%d seconds a turn") % options.turn_seconds)
	if options.game != "bluff":
		terms.push_front(table.title)
	else:
		terms.append(tr("%d seconds to call") % options.call_seconds)
		if options.set_aside:
			terms.append(tr("16 cards set aside"))
	return " · ".join(terms)


func _show_invite() -> void:
	%Code.text = _table.code.replace("-", "  ")
	%Reach.visible = _table.hosting
	%Caption.text = tr("Send this code to your friends")
	if _table.code != _table.invite:
		%Caption.text = tr("The code of this table at %s") % _table.address
	var focus := get_viewport().gui_get_focus_owner()
	if not (focus and _address.is_ancestor_of(focus)):
		_address.text = _table.address


func _on_table_changed(table: Dictionary) -> void:
	if _table and table.host != _table.host:
		Stage.notify(tr("%s is the host now.") % table.seats[table.host].name)
	_table = table
	_show_invite()
	for number: int in mini(table.seats.size(), %Seats.get_child_count()):
		(%Seats.get_child(number) as LobbySeat).show_seat(table, number)
	%Start.visible = table.seat == table.host
	if not table.connected:
		complain(tr("The line to the table has broken. Reconnecting…"))
	elif table.seat != table.host:
		tell(tr("Waiting for %s to start the match.") % table.seats[table.host].name)
	elif _count(["empty"]):
		tell(tr("Start when you like: computer players take the empty seats."))
	else:
		tell(tr("Every seat is taken."))
	_take_focus.call_deferred()


func _on_visit_ended(_reason: String, problem: String) -> void:
	MatchDirector.leave()
	Stage.go(ENTRANCE, {"problem": problem})


func _on_copy_pressed() -> void:
	_address.commit()
	DisplayServer.clipboard_set(_table.get("invite", ""))
	Stage.notify(tr("The invite is copied."))


func _on_address_committed(text: String) -> void:
	var problem: String = lobby.advertise(text)
	_address.text = _table.address
	if problem:
		complain(problem)


func _on_another_pressed() -> void:
	_address_shown = (_address_shown + 1) % _addresses.size()
	_on_address_committed(_addresses[_address_shown])


func _on_computer_asked(number: int) -> void:
	var bots: Array = _table.bots.keys()
	lobby.seat_bot(number, bots[(bots.find(_table.seats[number].bot) + 1) % bots.size()])


func _on_removal_asked(number: int) -> void:
	var seat: Dictionary = _table.seats[number]
	var question := tr("%s loses the seat.") % seat.name
	if seat.bot or await Stage.confirm(tr("Remove This Guest?"), question, tr("Remove")):
		# The guest may have gone meanwhile, and another have sat down.
		if _table.seats[number].name == seat.name:
			lobby.clear_seat(number)


func _on_start_pressed() -> void:
	lobby.start_match()
