extends MenuScreen
## Every charm, trick, law, kit and feat: found, waiting to be found, or locked behind a feat.

const SHELF := preload("res://scenes/long_con/menus/shelf.tscn")
const LOCK := preload("res://scenes/long_con/menus/lock.tscn")
const SIDE := 54.0
const CAPTIONS: Dictionary[String, String] = {
	"smuggler": "Smuggler",
	"honest-bait": "Honest bait",
	"inquisitor": "Inquisitor",
	"sharp": "Sharp",
	"gambler": "Gambler",
	"trick": "Tricks",
	"law": "Laws, kits",
	"feat": "Feats",
}


func _ready() -> void:
	var items := _everything()
	var shelves: Dictionary[String, Control] = {}
	for item: Dictionary in items:
		var family: String = item.build if item.kind == "charm" else item.kind.replace("kit", "law")
		if family not in shelves:
			shelves[family] = SHELF.instantiate()
			%Shelves.add_child(shelves[family])
			shelves[family].get_node(^"Caption").text = CAPTIONS.get(family, "")
		shelves[family].get_node(^"Tokens").add_child(_token_for(item))
	var found := items.filter(func(item: Dictionary) -> bool: return item.found).size()
	%Found.text = tr("{found} of {all} found").format({"found": found, "all": items.size()})
	var first := maxi(items.find_custom(func(item: Dictionary) -> bool: return item.found), 0)
	first_focus = %Shelves.find_children("*", "Button", true, false)[first]


## Each item, with whether it is "found" and any "feat" that it waits for.
func _everything() -> Array:
	var collection: Dictionary = $LongCon.collection()
	var items: Array = collection.items
	for law: Dictionary in collection.laws:
		items.append(law.merged({"found": true, "feat": {}}))
	for kit: Dictionary in $LongCon.kits():
		items.append(kit.merged({"found": kit.feat.is_empty()}))
	for feat: Dictionary in collection.feats:
		items.append(feat.merged({"kind": "feat", "found": feat.earned, "feat": {}}))
	return items


func _token_for(item: Dictionary) -> CharmToken:
	var token := CharmToken.create(_as_known(item), SIDE)
	token.inspectable = false
	token.unknown = not item.found
	token.focus_entered.connect(_describe.bind(item))
	token.mouse_entered.connect(_describe.bind(item))
	if item.feat and not item.found:
		token.add_child(LOCK.instantiate())
	return token


func _describe(item: Dictionary) -> void:
	var known := _as_known(item)
	%Token.item = known
	%Token.unknown = not item.found
	%Name.text = ItemWords.name_of(known)
	%Kind.text = ItemWords.kind_of(known)
	%Kind.add_theme_color_override(&"font_color", ItemArt.ink(known))
	%Rule.text = ItemWords.rule_of(known)


## Until an item is found, its name and its rule give way to how it can be.
func _as_known(item: Dictionary) -> Dictionary:
	if item.found or item.kind == "feat":
		return item
	if item.feat:
		return item.merged({"name": "Locked", "rule": RunWords.lock(item.feat)}, true)
	return item.merged({"name": "Not Found Yet", "rule": "It may turn up in any run."}, true)
