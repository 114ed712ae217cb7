extends MenuScreen
## The Royal Ladder: the map, what awaits at the chosen rung, and the words before its duel.

const PARLEY := "res://scenes/ladder/parley.tscn"
const ENDING := "res://scenes/ladder/ending.tscn"

@export var tune: AudioStream

var _rung: Dictionary = {}

@onready var _ladder: Node = $Ladder
@onready var _rungs: Array = _ladder.rungs()
@onready var _map: LadderMap = $Map


func _ready() -> void:
	Sound.music(tune)
	_map.show_rungs(_rungs, %Challenge)
	%Coronation.visible = _ladder.complete()
	%StartOver.visible = _rungs[0].state == "beaten"
	# With every rung beaten there is no next, and -1 is the top.
	var next := _rungs.find_custom(func(rung: Dictionary) -> bool: return rung.state == "next")
	_map.walk_to(_rungs[next], true)
	_point_at(_rungs[next])
	first_focus = _map.stop_of(_rung)


## May take the rung that the player has just "won", for the pawn to set out from.
func enter(args: Dictionary) -> void:
	for rung: Dictionary in _rungs:
		if rung.id == args.get("won") and rung != _rung:
			_map.walk_to(rung, true)
			Stage.arrived.connect(_set_out.unbind(1), CONNECT_ONE_SHOT)


func _set_out() -> void:
	Sound.play(&"unlock")
	_map.walk_to(_rung)


func _point_at(rung: Dictionary) -> void:
	_rung = rung
	var locked: bool = rung.state == "locked"
	var place: String = tr(Arenas.describe(rung.arena).title)
	var numbers := tr("{hp} HP · {damage} damage").format(rung.rules)
	var variant := Array(rung.variant.split(" · ")).map(tr)
	%Who.text = "%s, %s" % [tr(rung.name), tr(rung.epithet)]
	%Terms.text = " · ".join([place] + variant + [numbers])
	%Challenge.text = "Locked" if locked else "Rematch" if rung.state == "beaten" else "Challenge"
	%Challenge.disabled = locked
	for button: Button in [%Back, %StartOver, %Coronation, %Challenge]:
		button.focus_neighbor_top = _map.stop_of(rung).get_path()
	if not locked:
		_map.walk_to(rung)


func _challenge(rung: Dictionary) -> void:
	if rung.state == "locked":
		_play(rung)
		return
	var choices: Dictionary[String, Callable] = {"Not Yet": Callable()}
	choices["New Deal" if rung.saved else "Deal!"] = _play.bind(rung)
	if rung.saved:
		choices["Continue"] = MatchDirector.continue_rung.bind(rung.id)
	var title_text: String = Arenas.describe(rung.arena).title
	Stage.open(PARLEY, {"title": title_text, "king": rung, "lines": rung.lines, "choices": choices})


func _play(rung: Dictionary) -> void:
	var problem: String = MatchDirector.start_rung(rung.id, Prefs.timed_side_matches)
	if problem:
		Stage.refuse(tr(problem))


func _on_challenge_pressed() -> void:
	_challenge(_rung)


func _on_start_over_pressed() -> void:
	var warning := tr("Every King must be beaten again. Your duels stay in Past Matches.")
	if await Stage.confirm(tr("Start the Ladder Over?"), warning):
		_ladder.start_over()
		Stage.go(scene_file_path)


func _on_coronation_pressed() -> void:
	Stage.go(ENDING)
