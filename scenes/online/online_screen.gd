class_name OnlineScreen
extends MenuScreen
## What the online menus share: the Lobby node, and a line that says how things stand.

const ENTRANCE := "res://scenes/online/online.tscn"
const LOBBY := "res://scenes/online/lobby.tscn"
const NEW_TABLE := "res://scenes/online/new_table.tscn"

## Whether a table has been asked for a seat, and has yet to answer.
var _calling: bool = false

@onready var lobby: Node = %Lobby
@onready var _status: Label = %Status


## Takes a translated "problem" to show, if one led here.
func enter(args: Dictionary) -> void:
	if args.has("problem"):
		complain(args.problem)


## Gives up a call that is under way, or else leaves the menu.
func back() -> void:
	lobby.leave()
	if _calling:
		_calling = false
		tell(tr("Cancelled."))
	else:
		super()


## Shows translated [param text].
func tell(text: String) -> void:
	_status.text = text
	_status.theme_type_variation = &"SmallLabel"


## Shows a translated [param problem], so that it is noticed.
func complain(problem: String) -> void:
	_status.text = problem
	_status.theme_type_variation = &"ValueLabel"
	Sound.play(&"ui_error")


## Asks for a seat with the Lobby node's [param command], unless a call is under way.
func call_table(command: Callable) -> void:
	if _calling:
		return
	var problem: String = command.call()
	_calling = problem.is_empty()
	if problem:
		complain(problem)
	else:
		tell(tr("Calling the table… Back gives up."))


## The name that this player sits down under.
func player_name() -> String:
	return Prefs.player_name.strip_edges() if Prefs.player_name.strip_edges() else tr("Goblin")


func _on_table_changed(table: Dictionary) -> void:
	# A table that has started leads to its match instead, like any other.
	if not table.started:
		Stage.go(LOBBY)


func _on_knocked() -> void:
	tell(tr("The host has been asked to let you in… Back gives up."))


func _on_request_declined(problem: String) -> void:
	Stage.refuse(tr(problem))


func _on_visit_ended(_reason: String, problem: String) -> void:
	_calling = false
	MatchDirector.leave()
	if Stage.travelling:
		Stage.go(ENTRANCE, {"problem": problem})
	else:
		complain(problem)
