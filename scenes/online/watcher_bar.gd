class_name WatcherBar
extends HBoxContainer
## Lies where a hand would, for one who has no seat: the score and, on a shared screen, the invite.


## Shows the Lobby node's [param table], but not its score, which may be ahead of the show.
func show_table(table: Dictionary) -> void:
	var shared: bool = table.id == table.host_id and table.options.game == "bluff"
	%Qr.visible = shared
	%Qr.show_modules(table.qr)
	%Title.text = tr("Scan to join") if shared else tr("You are watching")
	if shared:
		%Words.text = table.link
	elif table.people[table.id].plays:
		%Words.text = tr("You sit down at the next deal, if a bot's seat or an empty one is free.")
	else:
		%Words.text = tr("No hand is shown here.")


## Shows the score's [param rows].
func show_score(rows: Array) -> void:
	(%Score as ScoreBoard).show_score(rows)
