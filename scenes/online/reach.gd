class_name Reach
extends Modal
## The address in a host's invite: who can reach it, and what to do for friends who cannot.

## For each reach of the Lobby node's table: who can join, and what to do for the others.
const WORDS: Dictionary[String, Array] = {
	"computer":
	[
		"Only this computer can reach that address.",
		"Connect to your Wi-Fi or your VPN, and pick its address with Another.",
	],
	"network":
	[
		"For friends on this network, such as your Wi-Fi.",
		"If they cannot get in, let port {port} through this computer's firewall.",
	],
	"vpn":
	[
		"For friends on the same VPN.",
		"A phone must be on the VPN too. For friends in the room, try Another.",
	],
	"internet":
	[
		"For friends anywhere, if port {port} is forwarded to this computer.",
		"The game never changes your router, and this address is not encrypted.",
	],
	"secure":
	[
		"For friends anywhere, through your tunnel or proxy.",
		"It must pass everything on to this computer's port {port}, WebSockets included.",
	],
}

var _lobby: Node
var _addresses: Array = []
var _shown: int = 0

@onready var _address: TextField = %Address


## Who can follow the invite of [param table], in a translated line.
static func summary(table: Dictionary) -> String:
	return TranslationServer.translate(WORDS[table.reach][0]).format(table)


## Takes the "lobby" node.
func enter(args: Dictionary) -> void:
	_lobby = args.lobby
	_addresses = _lobby.addresses()
	%Another.visible = _addresses.size() > 1
	_show("")


func _show(problem: String) -> void:
	var table: Dictionary = _lobby.table()
	if table.is_empty():
		return
	_address.text = table.address
	%Who.text = problem if problem else summary(table)
	%Advice.text = tr(WORDS[table.reach][1]).format(table)
	%Forward.text = tr("Or forward port %d on your router, and enter its address.") % table.port


func _on_address_committed(text: String) -> void:
	var problem: String = _lobby.advertise(text)
	if problem:
		Sound.play(&"ui_error")
	_show(problem)


func _on_another_pressed() -> void:
	_shown = (_shown + 1) % _addresses.size()
	_on_address_committed(_addresses[_shown])


func _on_done_pressed() -> void:
	_address.commit()
	close()
