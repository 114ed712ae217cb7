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


## The difficulty and the seed of [param view]. A run with a user's own charms has no seed to share.
static func terms(view: Dictionary, difficulties: Array) -> String:
	var level: String = "Daily Con" if view.daily else difficulties[view.difficulty - 1].name
	var seed_words := Template.fill(_translated("Seed {seed}"), {"seed": view.seed})
	return "%s · %s" % [_translated(level), seed_words] if view.seed else _translated(level)


## What a player must do to open something that waits for [param feat].
static func lock(feat: Dictionary) -> String:
	var values := {"feat": ItemArt.name_of(feat), "rule": ItemArt.rule_of(feat)}
	return Template.fill(_translated("Opened by the feat {feat}: {rule}"), values)


static func _translated(text: String) -> String:
	return TranslationServer.translate(text)
