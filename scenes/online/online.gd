extends OnlineScreen
## Play with Friends: give a name, then host a table, join one, or return to a kept seat.

@onready var _name: TextField = %Name
@onready var _server: TextField = %Server
@onready var _code: TextField = %Code


func _ready() -> void:
	_name.text = Prefs.player_name
	_server.text = Prefs.server_address
	var line: LineEdit = _code.get_node(^"Line")
	line.text_submitted.connect(_on_join_pressed.unbind(1))
	line.focus_neighbor_bottom = %Join.get_path()
	%Join.focus_neighbor_top = line.get_path()
	_offer_return()
	if %Return.visible:
		first_focus = %Return
		tell(tr("Your seat at your last table may still be waiting."))
	else:
		tell(tr("No accounts and no strangers: only those with the code can sit down."))


## Also takes "returning", to go straight on to the table that was kept.
func enter(args: Dictionary) -> void:
	super(args)
	if args.has("returning"):
		_on_return_pressed()


func _offer_return() -> void:
	%Return.visible = lobby.can_return()


func _commit_fields() -> void:
	_name.commit()
	_server.commit()


func _on_name_committed(text: String) -> void:
	Prefs.store(&"player_name", text.strip_edges())


func _on_server_committed(text: String) -> void:
	Prefs.store(&"server_address", text.strip_edges())


func _on_create_pressed() -> void:
	_commit_fields()
	var problem: String = lobby.check(player_name(), Prefs.server_address)
	if problem:
		complain(problem)
	else:
		Stage.go(NEW_TABLE)


func _on_paste_pressed() -> void:
	var pasted: String = lobby.invite_in(DisplayServer.clipboard_get().left(_code.most_letters))
	if pasted:
		_code.text = pasted
		%Join.grab_focus()
	else:
		complain(tr("There is nothing to paste."))


func _on_join_pressed() -> void:
	_commit_fields()
	if _code.text.strip_edges():
		call_table(MatchDirector.join_table.bind(_code.text, player_name(), Prefs.server_address))
	else:
		complain(tr("First enter the code that your friend sent you."))
		Focus.take(_code)


func _on_return_pressed() -> void:
	call_table(MatchDirector.return_to_table)


func _on_visit_ended(reason: String, problem: String) -> void:
	super(reason, problem)
	_offer_return()
	_take_focus()
