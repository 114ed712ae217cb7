class_name Emotes
extends Modal
## The few things that players can say to each other. Each has a button named after it.

## Emitted when the player has picked [param emote].
signal picked(emote: String)

## What each says, and the mood that a King says it in.
const ALL: Dictionary[String, Array] = {
	"hello": ["Hello!", &"believe"],
	"trust_me": ["Trust me.", &"claim"],
	"liar": ["Liar!", &"accuse"],
	"laugh": ["Ha ha ha!", &"gloat"],
	"oops": ["Oops.", &"hurt"],
	"hurry": ["Any day now.", &"straighten_crown"],
	"well_played": ["Well played!", &"believe"],
	"thanks": ["Thanks!", &"gloat"],
}


func _ready() -> void:
	%Mute.set_pressed_no_signal(Prefs.mute_emotes)
	for emote: String in ALL:
		var button: Button = %Faces.get_node(emote.to_pascal_case())
		button.text = ALL[emote][0]
		button.pressed.connect(_on_face_pressed.bind(emote))
	# A call window is short, so the picker must not hide one.
	MatchDirector.decision_opened.connect(close.unbind(1))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"emote") and is_on_top():
		get_viewport().set_input_as_handled()
		close()
	super(event)


func _on_face_pressed(emote: String) -> void:
	picked.emit(emote)
	close()


func _on_mute_toggled(on: bool) -> void:
	Prefs.store(&"mute_emotes", on)
