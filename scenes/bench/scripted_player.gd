extends Node
## Takes the player's seat for `bench frames`. Its choices are legal, seeded and none too clever.

const THINKING_SECONDS := 0.4
const READING_SECONDS := 1.2
## The share of claims that it calls, at each kind of decision.
const CALL_RATES: Dictionary[String, float] = {"judge": 0.35, "challenge": 0.15}

var _dice := RandomNumberGenerator.new()


func _ready() -> void:
	_dice.seed = 1
	MatchDirector.decision_opened.connect(_decide)
	Stage.arrived.connect(_on_arrived)


func _process(_delta: float) -> void:
	var gate := get_viewport().gui_get_focus_owner() as StartGate
	if gate:
		gate.pressed.emit()


func _decide(decision: Dictionary) -> void:
	var picks: Array = decision.default
	if decision.kind in CALL_RATES and _dice.randf() < CALL_RATES[decision.kind]:
		picks = ["call"]
	elif decision.kind == "place":
		picks = [decision.options[_dice.randi() % decision.options.size()]]
	await Wait.seconds(THINKING_SECONDS)
	MatchDirector.answer(decision.id, picks)


func _on_arrived(scene: Node) -> void:
	if scene is RunScreen:
		scene.settled.connect(_choose_in.bind(scene))
		_choose_in(scene)


## Takes the first choice that is open, so it buys what it can afford and then moves on.
func _choose_in(screen: RunScreen) -> void:
	while not screen.room.takes_choices():
		await get_tree().process_frame
	await Wait.seconds(READING_SECONDS)
	for option: Dictionary in screen.view.options:
		if not option.refusal:
			screen.choose(option)
			return
