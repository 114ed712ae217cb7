class_name BluffTurn
extends Node
## The player's own turn: choosing cards, naming their rank or passing, and running out of time.
##
## Cards that need a rank are only laid out, and can be taken back. Once the rank is named, the
## two decisions are answered one straight after the other.

@export var cards: BluffCards
@export var picker: RankPicker
@export var pass_button: GuardedButton

## The rank to answer with as soon as it is asked for; 0 until the player has named one.
var _named: int = 0
## Whether the player has been asked to play against the clock, and no move has been shown since.
var _timed: bool = false
## The cards that the player answered with, none for a pass; null until they have answered.
var _sent: Variant = null

@onready var _screen: MatchScreen = get_parent()
@onready var _clock: Countdown = _screen.get_node(^"%Countdown")


func _ready() -> void:
	_clock.ran_out.connect(_beat_the_clock)


## Lets the player answer a [param decision] of the kind "play" or "name_rank".
func offer(decision: Dictionary) -> void:
	if decision.kind == "play":
		Sound.play(&"your_turn")
		_named = 0
		_timed = _clock.visible
		_sent = null
		_open_hand()
	elif _named:
		_screen.answer([str(_named)])
	elif _sent != null:
		_screen.answer(decision.default)  # The clock sent the cards, and there is no time to ask.
	else:
		picker.ask(decision.options.map(str_to_var), _screen.view.chosen, false)


func withdraw() -> void:
	cards.hand.allow(0)
	picker.hide()
	pass_button.hide()


## The player's move is being shown, with [param codes]. If the table made it, they are told.
func confirm(codes: Array) -> void:
	if _timed and _sent != codes:
		var played := tr("Time ran out, so the table played for you: %s.")
		var passed := tr("Time ran out, so you passed your turn.")
		Stage.notify(played % BluffWords.ranks_of(codes) if codes else passed)
	_timed = false


## The table would pick cards of its own in a moment, so any that the player has chosen go now.
func _beat_the_clock() -> void:
	var codes: Array = cards.laid_out if cards.laid_out else cards.hand.selected()
	if codes and _screen.decision.get("kind") == "play":
		Stage.notify(tr("Time ran out, so the cards that you had chosen were played."))
		_play(codes)


func _open_hand() -> void:
	cards.take_back(_screen.view)
	cards.hand.allow(_screen.decision.most)
	pass_button.visible = _screen.decision.least == 0


func _play(codes: Array) -> void:
	_sent = codes
	_screen.answer(codes)


func _on_hand_played(codes: Array[String]) -> void:
	if _screen.view.ranks.size() == 1:
		_play(codes)
		return
	pass_button.hide()
	cards.lay_out(codes)
	picker.ask(_screen.view.ranks, codes, true)


func _on_rank_named(rank: int) -> void:
	_named = rank
	if _screen.decision.get("kind") == "play":
		_play(cards.laid_out)
	else:
		_screen.answer([str(rank)])


func _on_picker_cancelled() -> void:
	picker.hide()
	_open_hand()


func _on_pass_pressed() -> void:
	_play([])
