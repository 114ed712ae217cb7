class_name WatcherBar
extends HBoxContainer
## Lies where a hand would, for one who has no seat: the score and, on a shared screen, the invite.


## Shows the Lobby node's [param table], but not its score, which may be ahead of the show.
func show_table(table: Dictionary) -> void:
	var shared: bool = table.id == table.host_id and table.options.game == "bluff"
	%Card.visible = shared
	%Qr.show_modules(table.qr)
	if shared:
		%Words.text = tr("Scan to join, or open %s") % table.link
	elif table.people[table.id].plays:
		%Words.text = tr("You are watching, until a seat is free at a new deal.")
	else:
		%Words.text = tr("You are watching.")


## Shows the score's [param rows].
func show_score(rows: Array) -> void:
	(%Score as ScoreBoard).show_score(rows)
