extends OnlineScreen
## The host's choices. The server checks them, and makes the rules from them.

const REMEMBERED_AS := "online"
const SEATS := [2, 3, 4, 5, 6]
const CALL_SECONDS := [3, 4, 6, 10, 20]
const TURN_SECONDS := [15, 30, 60, 120, 300]
const SPEEDS := [0.75, 1.0, 1.5]
const USUAL := {"seats": 4, "call_seconds": 4, "turn_seconds": 30, "pace": 1, "on_server": true}
const RANDOM := {"name": "random", "title": "A random one"}

var _rulesets: Array = Menus.entries("ruleset")
var _side_matches: Array = Menus.side_matches().filter(_is_allowed) + [RANDOM]
var _modifiers: Dictionary[String, Button] = {}
var _excluded: Dictionary = {}
## The values that each row steps through, by option.
var _values: Dictionary[String, Array] = {}
var _rows: Dictionary[String, OptionRow] = {}

@onready var _last: Dictionary = Menus.recall(REMEMBERED_AS).merged(USUAL)


func _ready() -> void:
	var in_seconds := func(seconds: int) -> String: return tr("%d seconds") % seconds
	%Seats.choices = SEATS.map(func(seats: int) -> String: return str(seats))
	%Call.choices = CALL_SECONDS.map(in_seconds)
	%Turn.choices = TURN_SECONDS.map(in_seconds)
	%Ruleset.choices = _column(_rulesets, "name")
	%SideMatch.choices = _column(_side_matches, "title")
	(%Duel if str(_last.get("game")) == "duel" else %Bluff).button_pressed = true
	_bind(%Seats, "seats", SEATS, "Computer players take any that stay empty.")
	_bind(%Aside, "set_aside", [false, true], "For two players, who would know each other's hands.")
	_bind(%Call, "call_seconds", CALL_SECONDS, "How long everyone has to call a bluff.")
	_bind(%Ruleset, "ruleset", _column(_rulesets, "id"), "The deck, the hand and the hearts.")
	_bind(%SideMatch, "side_match", _column(_side_matches, "name"), "What settles a Square.")
	_bind(%Turn, "turn_seconds", TURN_SECONDS, "When it runs out, a move is made for the player.")
	_bind(%Pace, "pace", range(SPEEDS.size()), "How quickly the show runs, for everyone.")
	_bind(%Where, "on_server", [false, true], "This computer suits a home network or a VPN.")
	%Where.visible = not Prefs.server_address.is_empty()
	%Arenas.choose(str(_last.get("arena")))
	for modifier: Dictionary in Menus.entries("modifier"):
		_add_modifier(modifier)
	_refresh()
	tell(tr("You get the invite code as soon as the table is open."))


func _bind(row: OptionRow, option: String, values: Array, help: String) -> void:
	_rows[option] = row
	_values[option] = values
	row.index = maxi(0, values.find(_last.get(option)))
	row.accessibility_description = tr(help)
	row.focus_entered.connect(tell.bind(tr(help)))


func _add_modifier(modifier: Dictionary) -> void:
	var box := CheckBox.new()
	box.text = modifier.name
	box.button_pressed = _last.get("modifiers") is Array and modifier.id in _last.modifiers
	box.size_flags_horizontal = SIZE_EXPAND_FILL
	box.accessibility_description = tr(modifier.description)
	box.toggled.connect(_on_modifier_toggled.bind(modifier.id))
	box.focus_entered.connect(tell.bind(tr(modifier.description)))
	%Modifiers.add_child(box)
	_modifiers[modifier.id] = box


func _choice() -> Dictionary:
	var on := func(id: String) -> bool: return _modifiers[id].button_pressed
	var choice := {"arena": %Arenas.chosen, "modifiers": _modifiers.keys().filter(on)}
	choice["game"] = "duel" if %Duel.button_pressed else "bluff"
	for option: String in _rows:
		choice[option] = _values[option][_rows[option].index]
	return choice


## Shows the rows of the chosen game, and dims the modifiers that the chosen ones exclude.
func _refresh() -> void:
	var choice := _choice()
	for control: Control in [%Seats, %Aside, %Call]:
		control.visible = choice.game == "bluff"
	for control: Control in [%Ruleset, %SideMatch, %Well]:
		control.visible = choice.game == "duel"
	_excluded = Menus.preview_duel({"modifiers": choice.modifiers}).excluded
	for id: String in _modifiers:
		_modifiers[id].modulate.a = 0.45 if id in _excluded else 1.0


func _on_seats_stepped(index: int) -> void:
	%Aside.index = int(SEATS[index] == 2)


func _on_modifier_toggled(on: bool, id: String) -> void:
	if on and id in _excluded:
		_modifiers[id].set_pressed_no_signal(false)
		complain(_excluded[id])
	_refresh()


func _on_open_pressed() -> void:
	var options := _choice()
	Menus.remember(REMEMBERED_AS, options)
	var server: String = Prefs.server_address if options.on_server else ""
	options["speed"] = SPEEDS[options.pace]
	options["timed_side_matches"] = Prefs.timed_side_matches
	options.erase("pace")
	options.erase("on_server")
	call_table(lobby.create_table.bind(options, player_name(), server))


static func _is_allowed(side_match: Dictionary) -> bool:
	return Prefs.timed_side_matches or not side_match.timed


static func _column(rows: Array, key: String) -> Array:
	return rows.map(func(row: Dictionary) -> String: return row[key])
