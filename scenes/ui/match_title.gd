class_name MatchTitle
## A match's title, which is the names of its ruleset and modifiers in a row.

const SEPARATOR := " · "


## [param title] with each of its names translated.
static func translated(title: String) -> String:
	return SEPARATOR.join(Array(title.split(SEPARATOR)).map(TranslationServer.translate))
