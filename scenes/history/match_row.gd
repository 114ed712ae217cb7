class_name MatchRow
extends HBoxContainer
## One kept match in a list, to continue or review, or to delete.

signal deleted

const REVIEW := "res://scenes/review/review.tscn"
const RESULTS: Dictionary[String, String] = {
	"won": "Won", "lost": "Lost", "drawn": "Drawn", "unfinished": "Continue"
}
const OCCASIONS: Dictionary[String, String] = {
	"online": "Online", "ladder": "Royal Ladder", "hall": "Side Match Hall"
}
## Of more rivals than this, only the first is named.
const MOST_NAMED := 2

var _kept: Dictionary = {}


## What it was part of, by what rules and against whom, in a line.
static func describe(kept: Dictionary) -> String:
	var rivals := PackedStringArray()
	for seat: int in kept.players.size():
		var player: Dictionary = kept.players[seat]
		if seat != kept.seat:
			rivals.append(TranslationServer.translate(player.name) if player.bot else player.name)
	var against := ", ".join(rivals)
	if rivals.size() > MOST_NAMED:
		var facts := {"name": rivals[0], "count": rivals.size() - 1}
		against = Template.fill(TranslationServer.translate("{name} and {count} others"), facts)
	var parts := [MatchTitle.translated(kept.staging.title), against]
	if kept.staging.occasion in OCCASIONS:
		parts.push_front(TranslationServer.translate(OCCASIONS[kept.staging.occasion]))
	return " · ".join(parts)


## Stands for [param kept], an entry of one of the Menus node's lists of matches.
func show_match(kept: Dictionary) -> void:
	_kept = kept
	%Result.text = RESULTS[kept.result]
	%About.text = describe(kept)
	%Date.text = kept.date
	%Delete.accessibility_description = %About.text
	%Open.accessibility_name = "%s: %s, %s" % [tr(%Result.text), %About.text, kept.date]


func _on_open_pressed() -> void:
	if _kept.result == "unfinished":
		MatchDirector.continue_saved(_kept.id)
	elif _kept.game == "side_match":
		Stage.notify(tr("A side match has no claims to review."))
	else:
		Stage.open(REVIEW, {"match": _kept.id})


func _on_delete_pressed() -> void:
	if await Stage.confirm(tr("Delete This Match?"), %About.text):
		Menus.delete_match(_kept.id)
		deleted.emit()
