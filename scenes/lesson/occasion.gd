extends Occasion
## A lesson over the real table: the coach, his words, and a pointer to what to use.
##
## A remark on one play stays up beside the next request, so nobody has to read in a hurry.
## Between an answer and its remark the coach stands aside, and leaves the table to the show.

const FAREWELL := "res://scenes/lesson/farewell.tscn"

## The step last put to the pupil.
var _step: Dictionary = {}

@onready var _lesson: Node = $Lesson
@onready var _pointer: LessonPointer = $Pointer


func attend(match_screen: MatchScreen) -> void:
	super(match_screen)
	_pointer.attend(screen)
	# Bluff's standing pass would answer the steps unseen.
	for button: Button in screen.find_children("UntilTurn", "Button"):
		button.disabled = true
		button.focus_mode = Control.FOCUS_NONE
	MatchDirector.beat_released.connect(_on_beat_released)
	MatchDirector.decision_opened.connect(_on_decision_opened)
	MatchDirector.decision_closed.connect(_on_decision_closed)
	Stage.device.changed.connect(_show_how)
	_show_place(_lesson.cue())
	_say(%Remark, _lesson.cue().welcome)


## The coach's welcome says so.
func admit_stacking() -> void:
	pass


func conclude(_outcome: Dictionary) -> void:
	$Corner.hide()
	Stage.open(FAREWELL, {"occasion": self, "cue": _lesson.cue()})


func _say(label: Label, words: String) -> void:
	label.text = words
	label.show()
	$Corner.show()
	%Coach.talk(words)


func _show_place(cue: Dictionary) -> void:
	%Place.text = tr("Step {number} of {steps}").format(cue)


## Says which control does it, on the device in hand.
func _show_how() -> void:
	var button := _pointer.button()
	var pad: bool = Stage.device.kind != InputDevice.Kind.KEYBOARD
	%How.visible = button != null or _pointer.wants_cards()
	%Key.action = button.action if button else &"ui_accept"
	if button:
		%Way.text = button.text
	elif _step.get("count", 1) > 1:
		%Way.text = "on each, then up to the middle" if pad else "or click each, then the middle"
	else:
		%Way.text = "twice on the card" if pad else "twice on it, or drag it to the middle"


func _on_decision_opened(_decision: Dictionary) -> void:
	var cue: Dictionary = _lesson.cue()
	_step = cue.step
	_pointer.guide(_step)
	_show_place(cue)
	for seat: int in screen.intro.players.size():
		screen.speaker_of(seat).say("")
	_say(%Request, _step.say)
	_show_how()


func _on_decision_closed() -> void:
	_pointer.guide({})
	for spoken: Control in [$Corner, %Remark, %Request]:
		spoken.hide()
	_show_how()


func _on_beat_released(event: Dictionary, _seconds: float) -> void:
	if event.type == _step.get("after"):
		_say(%Remark, _step.remark)
