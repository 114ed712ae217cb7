extends MenuScreen
## The player's own record: by game and by King, and the habit that the Judge would exploit.

const STANDING := preload("res://scenes/match/standing.tscn")
const NEVER_MET := {"won": 0, "lost": 0}


func _ready() -> void:
	var record: Dictionary = Menus.own_record()
	(%Duels as GameRecord).show_record(record.games.duel)
	(%Bluff as GameRecord).show_record(record.games.bluff)
	%Verdict.text = tr(record.verdict.words).format(record.verdict)
	var help := tr("Wins count every kept match; the rest, your latest {studied} of each game.")
	%Help.text = help.format(record)
	for rival: Dictionary in Menus.entries("personality"):
		var results: Dictionary = record.opponents.get(rival.id, NEVER_MET)
		var standing: Standing = STANDING.instantiate()
		standing.size_flags_horizontal = SIZE_EXPAND_FILL
		%Opponents.add_child(standing)
		standing.show_player(
			rival.character, tr(rival.name), tr("Won {won}, lost {lost}").format(results)
		)
