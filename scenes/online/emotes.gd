class_name Emotes
extends Modal
## The few things that players can say to each other. Each has a button named after it.

const SCENE := "res://scenes/online/emotes.tscn"
## What each says, and the mood that a King says it in.
const ALL: Dictionary[String, Array] = {
	"hello": ["Hello!", &"believe"],
	"trust_me": ["Trust me.", &"claim"],
	"liar": ["Liar!", &"accuse"],
	"laugh": ["Ha ha ha!", &"gloat"],
	"oops": ["Oops.", &"hurt"],
	"hurry": ["Any day now.", &"think"],
	"well_played": ["Well played!", &"believe"],
	"thanks": ["Thanks!", &"gloat"],
}

var _lobby: Node


func _ready() -> void:
	%Mute.set_pressed_no_signal(Prefs.mute_emotes)
	for emote: String in ALL:
		var button: Button = %Faces.get_node(emote.to_pascal_case())
		button.text = ALL[emote][0]
		button.pressed.connect(_on_face_pressed.bind(emote))
	# A call window is short, so the picker must not hide one.
	MatchDirector.decision_opened.connect(close.unbind(1))


## Opens the picker, for the table of the Lobby node [param lobby].
static func open(lobby: Node) -> void:
	(Stage.open(SCENE) as Emotes)._lobby = lobby


## Whether the player wants to hear the person [param id] at [param table].
static func is_heard(table: Dictionary, id: int) -> bool:
	return id in table.get("people", {}) and (id == table.id or not Prefs.mute_emotes)


## Shows [param emote] as a notice, for a [param speaker] whose King is not in sight.
static func notify(speaker: String, emote: String) -> void:
	Sound.play(&"emote")
	Stage.notify("%s: %s" % [speaker, Stage.tr(ALL[emote][0])])


func _on_people_pressed() -> void:
	close()
	People.open(_lobby)


func _on_face_pressed(emote: String) -> void:
	_lobby.send_emote(emote)
	close()


func _on_mute_toggled(on: bool) -> void:
	Prefs.store(&"mute_emotes", on)
