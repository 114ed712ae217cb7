extends Node
## A friend who joins the table that this game hosts, over loopback, and then only listens.

var _socket := WebSocketPeer.new()
var _hello: Dictionary


## [param table] is the Lobby node's.
func _init(table: Dictionary, guest_name: String) -> void:
	process_mode = PROCESS_MODE_ALWAYS
	var code: String = table.link.get_file()
	var token := str(get_instance_id()).md5_text()
	_hello = {"type": "join", "version": 2, "token": token, "name": guest_name}
	_socket.inbound_buffer_size = 1 << 20
	_socket.connect_to_url("ws://127.0.0.1:%d/table/%s" % [table.port, code])


func _process(_delta: float) -> void:
	_socket.poll()
	if _hello and _socket.get_ready_state() == WebSocketPeer.STATE_OPEN:
		_socket.send_text(JSON.stringify(_hello))
		_hello = {}
	if _socket.get_ready_state() == WebSocketPeer.STATE_CLOSED:
		queue_free()
	while _socket.get_available_packet_count():
		_socket.get_packet()
