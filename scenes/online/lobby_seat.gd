class_name LobbySeat
extends PanelContainer
## One seat in the lobby: who has it, and what the host can do about that.

## Emitted when the host wants a computer player here, or the next one.
signal computer_asked
## Emitted when the host wants the seat emptied.
signal removal_asked

var _shown: Dictionary = {}

@onready var _portrait: KingPortrait = %Portrait


## Shows seat [param number] of the Lobby node's [param table].
func show_seat(table: Dictionary, number: int) -> void:
	var seat: Dictionary = table.seats[number]
	var empty: bool = seat.presence == "empty"
	var person: bool = not empty and not seat.bot
	theme_type_variation = &"ActivePlatePanel" if number == table.seat else &"PlatePanel"
	%Empty.visible = empty
	_portrait.visible = not empty
	_portrait.modulate.a = 0.4 if seat.presence in ["away", "held"] else 1.0
	if not empty:
		_portrait.character = seat.character
	%Name.text = seat.name if person else tr("Empty seat" if empty else seat.name)
	%Role.text = _role(table, number)
	accessibility_name = "%s, %s" % [%Name.text, %Role.text]
	%Actions.visible = table.seat == table.host
	%Computer.visible = not person
	%Computer.text = tr("Add a Bot") if empty else tr("Next")
	%Computer.accessibility_description = %Name.text
	%Remove.visible = not person and not empty
	%Remove.accessibility_name = tr("Remove %s") % %Name.text
	%Dismiss.visible = person and number != table.seat
	%Dismiss.accessibility_description = %Name.text
	if person and _shown and seat.name != _shown.name:
		Sound.play(&"goblin_pop")
		_portrait.act(&"gloat")
	_shown = seat


func _role(table: Dictionary, number: int) -> String:
	var seat: Dictionary = table.seats[number]
	match seat.presence:
		"empty":
			return tr("Kept for a friend")
		"away", "held":
			return tr("Away")
		"bot":
			var level: String = table.bots.get(seat.bot, seat.name)
			return tr("Bot") if level == seat.name else "%s · %s" % [tr("Bot"), tr(level)]
	if number == table.host:
		return tr("You, the host") if number == table.seat else tr("The host")
	return tr("You") if number == table.seat else tr("Guest")


func _on_computer_pressed() -> void:
	computer_asked.emit()


func _on_remove_pressed() -> void:
	if %Remove.has_focus():
		%Computer.grab_focus()
	removal_asked.emit()
