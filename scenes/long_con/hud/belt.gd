class_name Belt
extends HBoxContainer
## The player's charms and tricks, with an empty socket for each that there is still room for.

## Emitted when the player presses a charm or a trick.
signal pressed(item: Dictionary)

## The size of a token, in pixels.
@export var side: float = 60.0

var _filled: bool = false


## Shows the build of [param view]. What is new in it jumps.
func show_build(view: Dictionary) -> void:
	_fill($Charms, "charm", view.charms, view.charm_slots)
	_fill($Tricks, "trick", view.tricks, view.trick_slots)
	_filled = true
	var held := tokens()
	for i: int in held.size():
		held[i].focus_neighbor_left = held[maxi(i - 1, 0)].get_path()
		held[i].focus_neighbor_right = held[i + 1].get_path() if i + 1 < held.size() else ^""


## The tokens that hold something.
func tokens() -> Array[CharmToken]:
	var held: Array[CharmToken] = []
	for token: CharmToken in $Charms.get_children() + $Tricks.get_children():
		if token.item:
			held.append(token)
	return held


## The token that holds [param item], or null.
func token_of(item: Dictionary) -> CharmToken:
	for token: CharmToken in tokens():
		if token.item.id == item.id and token.item.kind == item.kind:
			return token
	return null


func _fill(row: Control, kind: String, items: Array, slots: int) -> void:
	while row.get_child_count() < maxi(slots, items.size()):
		var socket := CharmToken.create({}, side)
		socket.socket = kind
		socket.pressed.connect(_on_token_pressed.bind(socket))
		row.add_child(socket)
	var before := row.get_children().map(
		func(token: CharmToken) -> Variant: return token.item.get("id")
	)
	for token: CharmToken in row.get_children():
		token.item = items[token.get_index()] if token.get_index() < items.size() else {}
		token.note = ""
		token.focus_mode = FOCUS_ALL if token.item else FOCUS_NONE
		if token.item and token.item.id in before:
			before.erase(token.item.id)
		elif token.item and _filled:
			token.fire()


func _on_token_pressed(token: CharmToken) -> void:
	if token.item:
		pressed.emit(token.item)
