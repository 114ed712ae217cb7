class_name RunWords
## Translated words for the parts of a run's view.

const REFUSALS: Dictionary[String, String] = {
	"poor": "You have too few coins.",
	"full": "You have no room for it.",
	"healthy": "You are not hurt.",
	"frail": "It could cost your last heart.",
}


## Why [param option] cannot be chosen, or "" if it can.
static func refusal(option: Dictionary) -> String:
	return _translated(REFUSALS.get(option.refusal, ""))


static func coins(count: int) -> String:
	var template := TranslationServer.translate_plural("{count} coin", "{count} coins", count)
	return String(template).format({"count": count})


## The act of [param view], and its arena.
static func act(view: Dictionary) -> String:
	var arena := _translated(Arenas.describe(view.arenas[view.act]).title)
	return Template.fill(_translated("Act {act}: {arena}"), {"act": view.act + 1, "arena": arena})


## What somebody needs to play the run of [param view]: its kit, difficulty and seed. A run with a
## user's own charms has no seed to share. [param long_con] is a LongCon node.
static func terms(view: Dictionary, long_con: Node) -> String:
	var parts := PackedStringArray([_translated("Daily Con")] if view.daily else [])
	for kit: Dictionary in long_con.kits():
		if kit.id == view.kit:
			parts.append(ItemWords.name_of(kit))
	for level: Dictionary in long_con.difficulties():
		if level.number == view.difficulty:
			parts.append(ItemWords.name_of(level))
	if view.seed:
		parts.append(Template.fill(_translated("Seed {seed}"), {"seed": view.seed}))
	return " · ".join(parts)


## What a player must do to open something that waits for [param feat].
static func lock(feat: Dictionary) -> String:
	var values := {"feat": ItemWords.name_of(feat), "rule": ItemWords.rule_of(feat)}
	return Template.fill(_translated("Opened by the feat {feat}: {rule}"), values)


static func _translated(text: String) -> String:
	return TranslationServer.translate(text)
