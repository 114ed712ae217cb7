extends OnlineScreen
## The host's choices, for a new table or for the one that is open. The server checks them.

const REMEMBERED_AS := "online"
const UNUSED_ALPHA := 0.45

## Whether a table is open, whose options are being changed.
var _changing: bool = false

@onready var _lists: Array[OptionList] = [%BluffOptions, %CallOptions, %TableOptions]


func _ready() -> void:
	var last: Dictionary = Menus.recall(REMEMBERED_AS)
	var table: Dictionary = lobby.table()
	_changing = not table.is_empty()
	if last.get("pace") is int:
		var pace: OptionRow = %TableOptions.row("speed")
		pace.index = clampi(last.pace, 0, pace.choices.size() - 1)
	last.merge(table.get("options", {}), true)
	(%Duel if str(last.get("game")) == "duel" else %Bluff).button_pressed = true
	for list: OptionList in _lists:
		list.recall(last)
	%Arenas.choose(str(last.get("arena")))
	%Rules.recall(last)
	%Where.index = int(not is_same(last.get("on_server"), false))
	%Where.visible = not _changing and not Prefs.server_address.is_empty()
	%Role.index = int(is_same(last.get("shared_screen"), true))
	%Role.visible = not _changing
	for row: OptionRow in [%Where, %Role]:
		row.focus_entered.connect(tell.bind(tr(row.accessibility_description)))
	_refresh()
	if _changing:
		title = "Change the Table"
		%Open.text = "Done"
		tell(tr("The code, the people and the score stay as they are."))
	else:
		tell(tr("You get the invite code as soon as the table is open."))


func back() -> void:
	if _changing:
		Stage.go(LOBBY)
	else:
		super()


func _choice() -> Dictionary:
	var choice: Dictionary = %Rules.choice()
	choice["game"] = "duel" if %Duel.button_pressed else "bluff"
	choice["arena"] = %Arenas.chosen
	for list: OptionList in _lists:
		choice.merge(list.choice())
	return choice


## Shows the rows of the chosen game, and dims those that the others leave without effect.
func _refresh() -> void:
	%Rules.visible = %Duel.button_pressed
	%BluffOptions.visible = %Bluff.button_pressed
	%CallOptions.visible = %Bluff.button_pressed
	var chosen: Dictionary = %BluffOptions.choice()
	var unused: Array = $BluffSetup.unused(chosen)
	for key: String in chosen:
		%BluffOptions.row(key).modulate.a = UNUSED_ALPHA if key in unused else 1.0


func _on_table_changed(table: Dictionary) -> void:
	if not _changing:
		super(table)


func _on_visit_ended(reason: String, problem: String) -> void:
	super(reason, problem)
	if _changing:
		Stage.go(ENTRANCE, {"problem": problem})


func _on_game_pressed() -> void:
	_refresh()
	tell(tr((%Duel if %Duel.button_pressed else %Bluff).accessibility_description))


func _on_bluff_option_changed(key: String) -> void:
	if key == "seats":
		%BluffOptions.recall({"set_aside": _choice().seats == 2})
	_refresh()


func _on_open_pressed() -> void:
	var options := _choice()
	var places := {"on_server": %Where.index == 1, "shared_screen": %Role.index == 1}
	# A remembered choice holds no fractions, so the speed is kept as its place in the row.
	var remembered := options.merged(places).merged({"pace": %TableOptions.row("speed").index})
	remembered.erase("speed")
	Menus.remember(REMEMBERED_AS, remembered)
	if not _changing:
		var server: String = Prefs.server_address if places.on_server else ""
		var seated: bool = not places.shared_screen
		call_table(MatchDirector.open_table.bind(options, player_name(), server, seated))
		return
	var problem: String = lobby.configure(options)
	if problem:
		complain(problem)
	else:
		Stage.go(LOBBY)
