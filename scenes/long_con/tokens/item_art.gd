class_name ItemArt
## The picture, frame and words of an item: a charm, a trick, a law, a starting kit or a feat.
##
## An item is a dictionary with "kind", "id", "name" and "rule". A charm also has a "build", and
## "values" may fill the blanks of the rule.

const PICTURE := "res://assets/long_con/%s/%s.svg"
const SIDE_MATCH_ICON := "res://scenes/side_matches/%s/icon.svg"
const KINDS: Dictionary[String, String] = {
	"charm": "Charm",
	"trick": "Trick · used once",
	"law": "Law",
	"kit": "Starting kit",
	"feat": "Feat",
}
const BUILDS: Dictionary[String, String] = {
	"smuggler": "Smuggler's charm",
	"honest_bait": "Honest bait charm",
	"inquisitor": "Inquisitor's charm",
	"sharp": "Sharp's charm",
	"gambler": "Gambler's charm",
}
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
	return load(PICTURE % ["frames", _family(item)])


static func ink(item: Dictionary) -> Color:
	return INKS.get(_family(item), Palette.PURPLE)


static func name_of(item: Dictionary) -> String:
	return TranslationServer.translate(item.get("name", ""))


static func kind_of(item: Dictionary) -> String:
	return TranslationServer.translate(
		BUILDS.get(_family(item), KINDS.get(item.get("kind", ""), ""))
	)


static func rule_of(item: Dictionary) -> String:
	var values: Dictionary = item.get("values", {}).duplicate()
	for key: String in values:
		if values[key] is String:
			values[key] = TranslationServer.translate(values[key])
	var rule: String = item.get("rule", item.get("description", ""))
	return Template.fill(TranslationServer.translate(rule), values)


static func _family(item: Dictionary) -> String:
	var kind: String = item.get("kind", "")
	if kind != "charm":
		return kind if kind in KINDS else "plain"
	var build := str(item.get("build")).replace("-", "_")
	return build if build in BUILDS else "plain"
