class_name ItemArt
## The picture, frame and ink of an item, as [ItemWords] describes one.

const PICTURE := "res://assets/long_con/%s/%s.svg"
const SIDE_MATCH_ICON := "res://scenes/side_matches/%s/icon.svg"
## Dark enough to read on parchment.
const INKS: Dictionary[String, Color] = {
	"smuggler": Color("8a4a1c"),
	"honest_bait": Color("1f5f9c"),
	"inquisitor": Color("9c2438"),
	"sharp": Color("6432a4"),
	"gambler": Color("14663f"),
	"trick": Color("a02468"),
}


## The drawing with this [param id]. An item that a user added gets a stand-in.
static func picture(kind: String, id: String) -> Texture2D:
	var file := id.replace("-", "_")
	var drawn := file.is_valid_ascii_identifier() and ResourceLoader.exists(PICTURE % [kind, file])
	return load(PICTURE % ([kind, file] if drawn else ["charm", "unknown"]))


## The icon of a side match, or null if it has none.
static func side_match(id: String) -> Texture2D:
	return load(SIDE_MATCH_ICON % id) if ResourceLoader.exists(SIDE_MATCH_ICON % id) else null


static func frame(item: Dictionary) -> Texture2D:
	return load(PICTURE % ["frames", ItemWords.family_of(item)])


static func ink(item: Dictionary) -> Color:
	return INKS.get(ItemWords.family_of(item), Palette.PURPLE)
