class_name ItemWords
## The translated words of an item: a charm, a trick, a law, a starting kit or a feat.
##
## An item is a dictionary with "kind", "id", "name" and "rule". A charm also has a "build", and
## "values" may fill the blanks of the rule.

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


static func name_of(item: Dictionary) -> String:
	return TranslationServer.translate(item.get("name", ""))


static func kind_of(item: Dictionary) -> String:
	return TranslationServer.translate(
		BUILDS.get(family_of(item), KINDS.get(item.get("kind", ""), ""))
	)


static func rule_of(item: Dictionary) -> String:
	var values: Dictionary = item.get("values", {}).duplicate()
	for key: String in values:
		if values[key] is String:
			values[key] = TranslationServer.translate(values[key])
	var rule: String = item.get("rule", item.get("description", ""))
	return Template.fill(TranslationServer.translate(rule), values)


## Writes [param item] on three labels, with its kind in the ink of its family.
static func write_up(item: Dictionary, title: Label, kind: Label, rule: Label) -> void:
	title.text = name_of(item)
	kind.text = kind_of(item)
	kind.add_theme_color_override(&"font_color", ItemArt.ink(item))
	rule.text = rule_of(item)


## A charm's build, any other item's kind, or "plain".
static func family_of(item: Dictionary) -> String:
	var kind: String = item.get("kind", "")
	if kind != "charm":
		return kind if kind in KINDS else "plain"
	var build := str(item.get("build")).replace("-", "_")
	return build if build in BUILDS else "plain"
