extends TaleRoom
## An encounter, a wager on a side match or a beaten rival's prize, in a frame on the hall's wall.

const PICTURES: Dictionary[String, String] = {
	"side_match": "booth", "rival": "prize", "boss": "prize"
}

@onready var _picture: Sprite2D = %Picture


func show_view(new_view: Dictionary) -> void:
	if view.is_empty():
		$Hallway.dress(new_view.arenas[new_view.act])
		$Hallway.populate()
	super(new_view)
	_picture.texture = ItemArt.picture("encounter", PICTURES.get(view.door.kind, view.door.id))
	if view.door.kind == "side_match":
		%Icon.drawing = ItemArt.side_match(view.door.id)
	elif view.door.rival and view.gift:
		%Prize.drawing = ItemArt.picture(view.gift.kind, view.gift.id)


func topics() -> Array[String]:
	var found: Array[String] = []
	if view.place == "encounter":
		found.append("encounter")
	elif view.gift:
		found.append("tricks" if view.gift.kind == "trick" else "charms")
	return found


func _opening() -> String:
	for game: Dictionary in Menus.side_matches():
		if view.place == "bet" and game.name == view.door.id:
			return tr(game.rule)
	return super()


## The picture is two frames, shown in turn.
func _on_flip_timeout() -> void:
	_picture.frame = 0 if Prefs.reduced_motion else 1 - _picture.frame
