class_name DisplayTrial
extends Node
## Tries display settings out, and goes back to the stored ones unless the player confirms.
##
## Nothing is stored until then, so even a crash on an unusable display undoes the change.

const SECONDS_TO_CONFIRM := 12.0

var _trying: Dictionary = {}

## Lets the player step through several sizes before being asked.
@onready var _pause: Timer = $Pause


func _exit_tree() -> void:
	_conclude(false)


## Puts a value into effect at once, and asks about it shortly.
func propose(key: StringName, value: Variant) -> void:
	_trying[key] = value
	Prefs.preview(_trying)
	_pause.start()


## Asks now about whatever is on trial. Returns the dialog, or null if there is nothing to ask.
func ask() -> Confirm:
	_pause.stop()
	var stored: Dictionary = Settings.values()
	for key: StringName in _trying.keys():
		if Prefs.get(key) == stored[key]:
			_trying.erase(key)
	if _trying.is_empty():
		return null
	var question := {
		"title": tr("Keep this display?"),
		"text": tr("It goes back to how it was when the time runs out."),
		"yes": tr("Keep"),
		"no": tr("Go back"),
		"seconds": SECONDS_TO_CONFIRM,
	}
	var dialog: Confirm = Stage.open(Stage.CONFIRM, question)
	dialog.answered.connect(_conclude)
	return dialog


func _conclude(keep: bool) -> void:
	var stored: Dictionary = Settings.values()
	var outcome: Dictionary = {}
	for key: StringName in _trying:
		outcome[key] = Prefs.get(key) if keep else stored[key]
	_trying = {}
	for key: StringName in outcome:
		Prefs.store(key, outcome[key])
	if outcome:
		Prefs.preview(outcome)
