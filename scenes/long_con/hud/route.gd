extends HBoxContainer
## The road through the acts: a mark for each step taken or to come, and the player's pawn.

const STEP := preload("res://scenes/long_con/hud/route_step.tscn")
const AHEAD := Color(0.86, 0.8, 0.94)
const ROAD := Color("8a6aa8")
const ROAD_WIDTH := 4.0
## For each kind of step: its mark and its name while it is still to come, and its size.
const KINDS: Dictionary[String, Array] = {
	"duel": ["rival", "A Rival", 1.0],
	"boss": ["boss", "The Act's Boss", 1.3],
	"stop": ["ahead", "A Stop Between Duels", 0.8],
}

## The size of a duel's mark, in pixels.
@export var side: float = 28.0

## The step that the player has reached.
var _here: int = -1


func _draw() -> void:
	for i: int in range(1, get_child_count()):
		var from := (get_child(i - 1) as Control).get_rect().get_center()
		var to := (get_child(i) as Control).get_rect().get_center()
		draw_line(from, to, Palette.GOLD if i <= _here else ROAD, ROAD_WIDTH)


func show_route(view: Dictionary) -> void:
	var taken: int = (
		view.route.filter(func(step: Dictionary) -> bool: return step.door != null).size()
	)
	_here = taken if view.place == "doors" else taken - 1
	for i: int in view.route.size():
		if i == get_child_count():
			add_child(STEP.instantiate())
		_mark(get_child(i), view.route[i], i)
	for i: int in range(1, get_child_count()):
		get_child(i - 1).focus_neighbor_right = get_child(i).get_path()
		get_child(i).focus_neighbor_left = get_child(i - 1).get_path()
	if view.place == "ended" and not view.ending.won and taken > 0:
		get_child(_here).drawing = ItemArt.picture("route", "fallen")
	queue_redraw()


func _mark(mark: SharpPicture, step: Dictionary, place: int) -> void:
	var explainer: Explainer = mark.get_node(^"Explainer")
	var kind: Array = KINDS[step.kind]
	var when := (
		"You are here." if place == _here else "Behind you." if step.door else "Still to come."
	)
	explainer.title = step.door.name if step.door else kind[1]
	explainer.rule = "%s · %s" % [tr("Act {act}").format({"act": step.act + 1}), tr(when)]
	mark.accessibility_name = tr(explainer.title)
	mark.drawing = ItemArt.picture("route", step.door.kind if step.door else kind[0])
	mark.custom_minimum_size = Vector2.ONE * side * kind[2]
	mark.self_modulate = AHEAD if place > _here else Color.WHITE
	mark.get_node(^"Here").visible = place == _here
