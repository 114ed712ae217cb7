extends RunRoom
## The hall, with a door for each way on.

const DOOR := preload("res://scenes/long_con/rooms/door.tscn")
const ROW_WIDTH := 1200.0
const GAP := 8.0
const WIDEST_DOOR := 600.0

var _doors: Array[RunDoor] = []

@onready var _hallway: Hallway = $Hallway


func show_view(new_view: Dictionary) -> void:
	super(new_view)
	_hallway.dress(view.arenas[view.act])
	var width := minf(ROW_WIDTH / view.options.size() - GAP, WIDEST_DOOR)
	for option: Dictionary in view.options:
		var door: RunDoor = DOOR.instantiate()
		door.custom_minimum_size.x = width
		%Doors.add_child(door)
		door.show_door(option.door, hud.hearts)
		door.pressed.connect(chosen.emit.bind(option))
		_doors.append(door)
	Focus.link_row(%Doors)
	_doors[0].focus_neighbor_left = ^"."
	_doors[-1].focus_neighbor_right = ^"."
	_hallway.populate()


func lead_up_to(option: Dictionary) -> float:
	return _doors[view.options.find(option)].open()


func topics() -> Array[String]:
	var found: Array[String] = ["doors"]
	var rival: Variant = view.options[0].door.rival
	if rival and rival.holds:
		found.append("law" if rival.boss else "rival_charms")
	return found
