class_name TableNews
extends Object
## What the lobby and a match both say when the Lobby node's table changes.


## Tells the player what is new in [param table] since it was [param before], which may be empty.
static func announce(table: Dictionary, before: Dictionary) -> void:
	if before.is_empty():
		return
	if table.host_id != before.host_id:
		_notify(table.people[table.host_id], "%s is the host now.")
	for watcher: Dictionary in table.watchers:
		if watcher.id not in before.people and table.started:
			_notify(watcher, "%s has come, and is watching.")
	for knocker: Dictionary in table.knocking:
		if knocker not in before.knocking and table.started:
			_notify(knocker, "%s asks to come in. See Who Is Here.")


## Whether somebody asks to be let in who did not [param before].
static func has_new_knock(table: Dictionary, before: Dictionary) -> bool:
	var earlier: Array = before.get("knocking", [])
	return table.knocking.any(func(knocker: Dictionary) -> bool: return knocker not in earlier)


## Whether the player goes on to leave, once warned if that closes [param table] for others.
static func may_leave(table: Dictionary) -> bool:
	var is_present := func(person: Dictionary) -> bool: return person.presence != "left"
	if not table.get("hosting") or table.people.values().filter(is_present).size() < 2:
		return true
	return await Stage.confirm(Stage.tr("Close the Table?"), Stage.tr("Your guests are sent home."))


static func _notify(person: Dictionary, sentence: String) -> void:
	Stage.notify(Stage.tr(sentence) % person.name)
