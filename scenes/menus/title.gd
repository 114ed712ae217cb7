extends Node2D
## The title screen and main menu.

const ONLINE := "res://scenes/online/online.tscn"

var _saved_match: String = ""


func _ready() -> void:
	%Return.visible = MatchDirector.has_open_table()
	for row: Control in %Menu.find_children("*", "HBoxContainer", false):
		Focus.link_row(row)
	_offer_saved_match()
	_take_focus()


func _unhandled_input(event: InputEvent) -> void:
	if Focus.is_navigation(event) and not get_viewport().gui_get_focus_owner():
		_take_focus()


func _take_focus() -> void:
	Focus.take(%Menu, %Return if %Return.visible else %Continue if _saved_match else %LongCon)


func _offer_saved_match() -> void:
	var saved: Dictionary = Menus.latest_save()
	%Continue.visible = not saved.is_empty()
	%Saved.visible = %Continue.visible
	if saved:
		_saved_match = saved.id
		%Continue.accessibility_description = MatchRow.describe(saved)
		%SavedWords.text = tr("To continue: %s") % MatchRow.describe(saved)


func _on_continue_pressed() -> void:
	MatchDirector.continue_saved(_saved_match)
	_offer_saved_match()


func _on_return_pressed() -> void:
	Stage.go(ONLINE, {"returning": true})


func _on_quit_pressed() -> void:
	get_tree().quit()
