class_name GameRecord
extends PanelContainer
## The player's wins, lies and calls at one game.

@export var title: String = ""


func show_record(record: Dictionary) -> void:
	%Title.text = title
	var wins := {"hits": record.won, "tries": record.won + record.lost + record.drawn}
	_show_share(%Wins, wins, tr("{hits} of {tries} won"))
	_show_share(%Lies, record.lies_passed, tr("{hits} of {tries} lies passed"))
	_show_share(%Calls, record.right_calls, tr("{hits} of {tries} calls right"))


func _show_share(column: Control, share: Dictionary, words: String) -> void:
	var figure: Label = column.get_node(^"Figure")
	figure.text = "%d%%" % roundi(100.0 * share.hits / share.tries) if share.tries else "–"
	(column.get_node(^"Words") as Label).text = words.format(share)
