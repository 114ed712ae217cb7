class_name LobbySeat
extends PanelContainer
## One seat in the lobby: who has it, and what this player can do about that.

const EMOTE_SECONDS := 2.5

## The Lobby node, which takes the requests.
var lobby: Node

var _table: Dictionary = {}
var _number: int = 0
var _seat: Dictionary = {}

@onready var _portrait: KingPortrait = %Portrait


## Shows seat [param number] of the Lobby node's [param table].
func show_seat(table: Dictionary, number: int) -> void:
	var seat: Dictionary = table.seats[number]
	var empty: bool = seat.presence == "empty"
	var has_come: bool = seat.id and _seat and seat.id != _seat.id
	_table = table
	_number = number
	_seat = seat
	theme_type_variation = &"ActivePlatePanel" if number == table.seat else &"PlatePanel"
	%Empty.visible = empty
	_portrait.visible = not empty
	_portrait.modulate.a = 0.4 if seat.presence in ["away", "held"] else 1.0
	if not empty:
		_portrait.character = seat.character
	%Name.text = seat.name if seat.id else tr("Empty seat" if empty else seat.name)
	%Role.text = _role()
	accessibility_name = "%s, %s" % [%Name.text, %Role.text]
	_show_actions(empty)
	if has_come:
		Sound.play(&"goblin_pop")
		_portrait.act(&"gloat")


## Has the King act out and say [param emote].
func show_emote(emote: String) -> void:
	Sound.play(&"emote")
	_portrait.act(Emotes.ALL[emote][1])
	var bubble: SpeechBubble = %Bubble
	bubble.position = _portrait.size * Vector2(0.6, 0.5)
	bubble.say(tr(Emotes.ALL[emote][0]), EMOTE_SECONDS)


func _show_actions(empty: bool) -> void:
	var is_host: bool = _table.id == _table.host_id
	var is_own: bool = _number == _table.seat
	%King.visible = is_own
	%Computer.visible = is_host and not _seat.id
	%Computer.text = tr("Add a Bot") if empty else tr("Next")
	%Sit.visible = not is_host and not _seat.id
	%Move.visible = is_host and _seat.id
	%Move.accessibility_name = tr("Move %s to the next seat") % %Name.text
	%Remove.visible = is_host and _seat.bot != null
	%Remove.accessibility_name = tr("Remove %s") % %Name.text
	%Dismiss.visible = is_host and _seat.id and not is_own
	for button: Button in [%Computer, %Sit, %Dismiss]:
		button.accessibility_description = %Name.text


func _role() -> String:
	match _seat.presence:
		"empty":
			return tr("Kept for a friend")
		"away", "held":
			return tr("Away")
		"bot":
			var level: String = _table.bots.get(_seat.bot, _seat.name)
			return tr("Bot") if level == _seat.name else "%s · %s" % [tr("Bot"), tr(level)]
	if _number == _table.host:
		return tr("You, the host") if _number == _table.seat else tr("The host")
	return tr("You") if _number == _table.seat else tr("Guest")


func _after(value: Variant, values: Array) -> String:
	return values[(values.find(value) + 1) % values.size()]


func _on_king_pressed() -> void:
	lobby.pick_king(_after(_seat.character, _table.free_kings))


func _on_computer_pressed() -> void:
	lobby.seat_bot(_number, _after(_seat.bot, _table.bots.keys()))


func _on_sit_pressed() -> void:
	lobby.sit(_table.id, _number)


func _on_move_pressed() -> void:
	lobby.sit(_seat.id, (_number + 1) % _table.seats.size())


func _on_remove_pressed() -> void:
	if _seat.id:
		People.remove(lobby, _seat)
		return
	if %Remove.has_focus():
		%Computer.grab_focus()
	lobby.clear_seat(_number)
