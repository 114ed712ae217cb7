extends Node2D
## The title screen: the Tavern on a quiet night, two Kings, and goblins at large.

const TUNE := preload("res://assets/sound/music/title.ogg")
const GOBLINS := 36
const KING_SCALE := 0.92
const MOODS: Array[StringName] = [&"gloat", &"accuse", &"claim", &"believe"]

var _saved_match: String = ""

@onready var _arena: Arena = $Tavern
@onready var _crowd: Crowd = $Crowd
@onready var _kings: Array[Speaker] = [$LeftKing, $RightKing]


func _ready() -> void:
	Sound.music(TUNE)
	var characters := King.CHARACTERS.filter(func(id: String) -> bool: return id != "player")
	characters.shuffle()
	for king: Speaker in _kings:
		king.seat(characters.pop_back(), KING_SCALE, _arena.light_tint)
	_crowd.settle(_arena.ground(), _arena.doors(), _arena.props(), _arena.stories)
	_crowd.kings = [$LeftKing.position, $RightKing.position]
	_crowd.wander_in(GOBLINS)
	%Menu.item_rect_changed.connect(_clear_the_way, CONNECT_DEFERRED)
	%Menu.sort_children.connect(_clear_the_way, CONNECT_DEFERRED)
	_offer_saved_match()
	_take_focus()


func _unhandled_input(event: InputEvent) -> void:
	if Focus.is_navigation(event) and not get_viewport().gui_get_focus_owner():
		_take_focus()


func _take_focus() -> void:
	Focus.take(%Menu, %Continue if _saved_match else %Casual)


func _offer_saved_match() -> void:
	var saved: Array = Menus.unfinished_matches()
	%Continue.visible = not saved.is_empty()
	if saved:
		_saved_match = saved[0].id
		%Continue.tooltip_text = MatchRow.describe(saved[0])


func _clear_the_way() -> void:
	Clearance.make(_crowd)


func _on_banter_timeout() -> void:
	_kings.pick_random().react(MOODS.pick_random())


func _on_continue_pressed() -> void:
	MatchDirector.continue_saved(_saved_match)
	_offer_saved_match()


func _on_quit_pressed() -> void:
	get_tree().quit()
