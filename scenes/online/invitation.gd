class_name Invitation
extends PanelContainer
## How to ask a friend to the table: its code, and for Bluff a link and a QR code for phones.

## Emitted when the host wants to change the address that the invite holds.
signal address_asked

var _table: Dictionary = {}

@onready var copy: Button = %Copy


## Shows the invite of the Lobby node's [param table].
func show_invite(table: Dictionary) -> void:
	_table = table
	var by_phone: bool = table.options.game == "bluff"
	%Qr.visible = by_phone
	%Link.visible = by_phone
	%CopyLink.visible = by_phone
	%Qr.show_modules(table.qr)
	%Link.text = table.link
	%Code.text = table.code.replace("-", "  ")
	%Caption.text = (
		tr("Scan with a phone, or enter the code in the game")
		if by_phone
		else tr("Send this code to your friends")
	)
	if table.code != table.invite:
		%Caption.text += " · " + table.address
	%Address.visible = table.hosting
	%Reach.visible = table.hosting or table.reach == "computer"
	%Reach.text = Reach.summary(table)
	%Reach.theme_type_variation = &"InkWarning" if table.reach == "computer" else &"InkNote"


func _on_copy_pressed() -> void:
	DisplayServer.clipboard_set(_table.get("invite", ""))
	Stage.notify(tr("The invite is copied."))


func _on_copy_link_pressed() -> void:
	DisplayServer.clipboard_set(_table.get("link", ""))
	Stage.notify(tr("The link is copied. It works in a browser, and pasted into the game."))


func _on_address_pressed() -> void:
	address_asked.emit()
