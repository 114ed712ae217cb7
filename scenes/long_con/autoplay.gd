extends Node
## Makes the demo's choices in each room of a run, at a pace that can be followed.

## Emitted when a room has been on show for long enough to take its picture.
signal room_shown(place: String)
## Emitted when the end of the run has been shown.
signal finished

const LONG_CON := "res://python/long_con.py"
const LOOKING_SECONDS := 1.6

var _long_con := Node.new()


func _ready() -> void:
	_long_con.set_script(load(LONG_CON))
	add_child(_long_con)
	Stage.arrived.connect(_on_arrived)


func _on_arrived(scene: Node) -> void:
	if scene is RunScreen:
		scene.settled.connect(_take_turn.bind(scene))
		_take_turn(scene)


func _take_turn(screen: RunScreen) -> void:
	while not screen.room.takes_choices():
		await get_tree().process_frame
	await Wait.seconds(LOOKING_SECONDS / 2.0)
	room_shown.emit(screen.view.place)
	await Wait.seconds(LOOKING_SECONDS / 2.0)
	if screen.view.place == "ended":
		finished.emit()
		return
	var picked: String = _long_con.demo_choice()
	for option: Dictionary in screen.view.options:
		if option.id == picked:
			screen.choose(option)
