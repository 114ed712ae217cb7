class_name PackRow
extends PanelContainer
## One pack in the list, with the button that installs or removes it.

var _pack: Dictionary


## Shows one of [code]Packs.rows()[/code].
func show_pack(pack: Dictionary) -> void:
	_pack = pack
	var note := tr("Arena") if pack.kind == "arena" else tr("Royal entrances")
	if pack.problem:
		note = tr("Cannot be used: %s") % pack.problem
	elif not pack.installed:
		note = tr("%s, in your downloads") % note
	var button: Button = %Action
	%Title.text = pack.title
	%Note.text = note
	button.text = tr("Remove") if pack.installed else tr("Install")
	button.accessibility_name = "%s: %s" % [button.text, pack.title]
	button.visible = pack.installed or not pack.problem


func _on_action_pressed() -> void:
	if not _pack.installed:
		Packs.offer([_pack.path])
		return
	var text := tr('"%s" leaves the game. Matches saved with it still open.') % _pack.title
	if await Stage.confirm(tr("Remove this pack?"), text, tr("Remove")):
		Packs.remove(_pack.file)
