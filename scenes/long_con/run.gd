class_name RunScreen
extends Control
## The Long Con between matches. It shows the room that the run is in, under the hearts, coins,
## route and build, and sends each choice to MatchDirector.

## Emitted when the room is waiting for the player's next choice.
signal settled

const LOBBY := "res://scenes/long_con/menus/lobby.tscn"
const MENU := "res://scenes/long_con/menus/run_menu.tscn"
const ROOM := "res://scenes/long_con/rooms/%s.tscn"
## The room for each place. What came of a choice is shown in the room of the door last taken.
const ROOMS: Dictionary[String, String] = {
	"doors": "doors",
	"peddler": "stall",
	"encounter": "encounter",
	"bet": "encounter",
	"bed": "bedroom",
	"payout": "payout",
	"ended": "ending",
}
const FADE_SECONDS := 0.18

@export var tune: AudioStream

var room: RunRoom
var view: Dictionary = {}
## Whether a choice is being acted out. Input is ignored meanwhile.
var busy: bool = false

@onready var hud: RunHud = $Hud


func _ready() -> void:
	Sound.music(tune)
	MatchDirector.run_changed.connect(_on_run_changed)
	view = $LongCon.view()
	if view:
		_open_room()
	else:
		Stage.go.call_deferred(LOBBY)


func _input(event: InputEvent) -> void:
	if busy and event.is_pressed():
		get_viewport().set_input_as_handled()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause") or event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		_open_menu()
	elif Focus.is_navigation(event) and room and not get_viewport().gui_get_focus_owner():
		room.take_focus()


## Acts out [param option], one of the view's, and shows what came of it.
func choose(option: Dictionary) -> void:
	if busy or Stage.travelling:
		return
	if option.refusal:
		Sound.play(&"ui_error")
		room.refuse(option)
		return
	busy = true
	await Wait.seconds(room.lead_up_to(option), false)
	var problem: String = MatchDirector.choose_in_run(option.id)
	if problem:
		Stage.warn(tr(problem))
	if not Stage.travelling:
		_follow($LongCon.view(), {} if problem else option)


## The run has changed by other means than a choice made here, such as by being abandoned.
func _on_run_changed(new_view: Dictionary) -> void:
	if not busy:
		_follow(new_view, {})


## Shows [param new_view]: in the same room if [param option] has left the player there.
func _follow(new_view: Dictionary, option: Dictionary) -> void:
	var stays := not option.is_empty() and _room_for(new_view) == _room_for(view)
	view = new_view
	busy = true
	if stays:
		_show_view()
		room.react_to(option)
	else:
		await _fade_to(1.0)
		_open_room()
		await _fade_to(0.0)
	busy = false
	settled.emit()


func _room_for(shown: Dictionary) -> String:
	return ROOMS.get(shown.door.kind if shown.place == "aftermath" else shown.place, "encounter")


func _open_room() -> void:
	if room:
		%Rooms.remove_child(room)
		room.queue_free()
	room = (load(ROOM % _room_for(view)) as PackedScene).instantiate()
	room.hud = hud
	room.chosen.connect(choose)
	%Rooms.add_child(room)
	hud.visible = room.shows_hud
	hud.hint.dismiss()
	_show_view()
	room.take_focus()


func _show_view() -> void:
	room.show_view(view)
	hud.show_view(view, room.held_back())
	hud.hint.teach(room.topics())
	if not get_viewport().gui_get_focus_owner():
		room.take_focus()


func _fade_to(darkness: float) -> Signal:
	var fade := create_tween()
	%Dark.show()
	fade.tween_property(%Dark, ^"modulate:a", darkness, FADE_SECONDS)
	fade.tween_callback(%Dark.set_visible.bind(darkness > 0.0))
	return fade.finished


func _open_menu() -> void:
	if not busy and view:
		Stage.open(MENU, view)
