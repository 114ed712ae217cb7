extends OnlineScreen
## The host's choices. The server checks them, and makes the rules from them.

const REMEMBERED_AS := "online"
const SEATS := [2, 3, 4, 5, 6]
const CALL_SECONDS := [3, 4, 6, 10, 20]
const TURN_SECONDS := [15, 30, 60, 120, 300]
const SPEEDS := [0.75, 1.0, 1.5]
const USUAL := {"seats": 4, "call_seconds": 4, "turn_seconds": 30, "pace": 1, "on_server": true}

## The values that each row steps through, by option.
var _values: Dictionary[String, Array] = {}
var _rows: Dictionary[String, OptionRow] = {}

@onready var _last: Dictionary = Menus.recall(REMEMBERED_AS).merged(USUAL)


func _ready() -> void:
	var in_seconds := func(seconds: int) -> String: return tr("%d seconds") % seconds
	%Seats.choices = SEATS.map(func(seats: int) -> String: return str(seats))
	%Call.choices = CALL_SECONDS.map(in_seconds)
	%Turn.choices = TURN_SECONDS.map(in_seconds)
	(%Duel if str(_last.get("game")) == "duel" else %Bluff).button_pressed = true
	_bind(%Seats, "seats", SEATS, "Computer players take any that stay empty.")
	_bind(%Aside, "set_aside", [false, true], "For two players, who would know each other's hands.")
	_bind(%Call, "call_seconds", CALL_SECONDS, "How long everyone has to call a bluff.")
	_bind(%Turn, "turn_seconds", TURN_SECONDS, "When it runs out, a move is made for the player.")
	_bind(%Pace, "pace", range(SPEEDS.size()), "How quickly the show runs, for everyone.")
	_bind(%Where, "on_server", [false, true], "This computer suits a home network or a VPN.")
	%Where.visible = not Prefs.server_address.is_empty()
	%Arenas.choose(str(_last.get("arena")))
	%Rules.recall(_last)
	_refresh()
	tell(tr("You get the invite code as soon as the table is open."))


func _bind(row: OptionRow, option: String, values: Array, help: String) -> void:
	_rows[option] = row
	_values[option] = values
	row.index = maxi(0, values.find(_last.get(option)))
	row.accessibility_description = tr(help)
	row.focus_entered.connect(tell.bind(tr(help)))


func _choice() -> Dictionary:
	var choice: Dictionary = %Rules.choice()
	choice["game"] = "duel" if %Duel.button_pressed else "bluff"
	choice["arena"] = %Arenas.chosen
	for option: String in _rows:
		choice[option] = _values[option][_rows[option].index]
	return choice


## Shows the rows of the chosen game.
func _refresh() -> void:
	%Rules.visible = %Duel.button_pressed
	for row: Control in [%Seats, %Aside, %Call]:
		row.visible = %Bluff.button_pressed


func _on_game_pressed() -> void:
	_refresh()
	tell(tr((%Duel if %Duel.button_pressed else %Bluff).accessibility_description))


func _on_seats_stepped(index: int) -> void:
	%Aside.index = int(SEATS[index] == 2)


func _on_open_pressed() -> void:
	var options := _choice()
	Menus.remember(REMEMBERED_AS, options)
	var server: String = Prefs.server_address if options.on_server else ""
	options["speed"] = SPEEDS[options.pace]
	options.erase("pace")
	options.erase("on_server")
	call_table(MatchDirector.open_table.bind(options, player_name(), server))
