class_name MatchRow
extends Button
## One kept match in a list: press it to continue or to review it.

const REVIEW := "res://scenes/review/review.tscn"
const RESULTS: Dictionary[String, String] = {
	"won": "Won", "lost": "Lost", "drawn": "Drawn", "unfinished": "Continue"
}

var _kept: Dictionary = {}


## Who played and by what rules, in a line.
static func describe(kept: Dictionary) -> String:
	var rivals := PackedStringArray()
	for seat: int in kept.players.size():
		var player: Dictionary = kept.players[seat]
		if seat != kept.seat:
			rivals.append(TranslationServer.translate(player.name) if player.bot else player.name)
	var parts := [MatchTitle.translated(kept.staging.title), ", ".join(rivals)]
	if kept.staging.occasion == "online":
		parts.push_front(TranslationServer.translate("Online"))
	return " · ".join(parts)


## Stands for [param kept], an entry of one of the Menus node's lists of matches.
func show_match(kept: Dictionary) -> void:
	_kept = kept
	%Result.text = RESULTS[kept.result]
	%About.text = describe(kept)
	%Date.text = kept.date
	accessibility_name = "%s: %s, %s" % [tr(%Result.text), %About.text, kept.date]


func _pressed() -> void:
	if _kept.result == "unfinished":
		MatchDirector.continue_saved(_kept.id)
	elif _kept.game == "side_match":
		Stage.notify(tr("A side match has no claims to review."))
	else:
		Stage.open(REVIEW, {"match": _kept.id})
