class_name ChessBoard
extends Control
## A chessboard that takes one of the moves it is given: first a man, then his target.
##
## It knows no chess. Moves are in UCI, as "e2e4", and positions are the first field of a FEN.

## The player chose [param move].
signal moved(move: String)

const SQUARE: PackedScene = preload("res://scenes/side_matches/chess/square.tscn")
const SIDE: int = 8
const FILES: String = "abcdefgh"
const LETTERING_SIZE: int = 14

var _squares: Dictionary[String, ChessSquare] = {}
var _moves: Array = []
var _chosen: String = ""

@onready var _trail: Line2D = %Trail


func _ready() -> void:
	for rank: int in range(SIDE, 0, -1):
		for file: String in FILES:
			var square: ChessSquare = SQUARE.instantiate()
			square.name = file + str(rank)
			square.pressed.connect(_on_square_pressed.bind(String(square.name)))
			%Squares.add_child(square)
			_squares[String(square.name)] = square


func _draw() -> void:
	var font := get_theme_font(&"font", &"BoldLabel")
	for line: int in SIDE:
		var along := (line + 0.5) * size.x / SIDE
		var under := Vector2(along - 4.0, size.y + 13.0)
		var beside := Vector2(-14.0, along + 5.0)
		draw_string(font, under, FILES[line], HORIZONTAL_ALIGNMENT_LEFT, -1, LETTERING_SIZE)
		draw_string(font, beside, str(SIDE - line), HORIZONTAL_ALIGNMENT_LEFT, -1, LETTERING_SIZE)


## A pause is no time to study the position.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED or what == NOTIFICATION_UNPAUSED:
		(%Squares as Control).modulate.a = float(what == NOTIFICATION_UNPAUSED)


## Sets up [param fen], and clears every mark.
func lay(fen: String) -> void:
	var letters := fen.replace("/", "")
	for gap: int in range(1, SIDE + 1):
		letters = letters.replace(str(gap), " ".repeat(gap))
	for square: ChessSquare in _squares.values():
		square.letter = letters[square.get_index()].strip_edges()
	_trail.clear_points()
	_choose("")


## Drops the men on to their squares.
func drop_men(timeline: BeatTimeline, seconds: float) -> void:
	var drop := timeline.tween().set_parallel().set_trans(Tween.TRANS_BOUNCE)
	drop.set_ease(Tween.EASE_OUT)
	for square: ChessSquare in _squares.values():
		if square.letter:
			var time := timeline.motion(seconds * randf_range(0.6, 1.0))
			drop.tween_property(square.man, ^"offset:y", square.man.offset.y, time).from(-60.0)


## Lets the player make one of [param moves]. With none the board takes no input.
func offer(moves: Array) -> void:
	_moves = moves
	_choose("")
	for square: ChessSquare in _squares.values():
		square.focus_mode = FOCUS_ALL if moves else FOCUS_NONE
		if moves:
			square.arm()
		else:
			square.disarm()
	if moves:
		_squares["d4"].grab_focus()


## The translated name of the man who makes [param move].
func mover(move: String) -> String:
	return _squares[move.left(2)].title()


## Draws a line along [param move].
func trace(move: String) -> void:
	_trail.points = [_squares[move.left(2)].middle(), _squares[move.substr(2, 2)].middle()]


## Crosses out the target of [param move].
func cross_out(move: String) -> void:
	_squares[move.substr(2, 2)].mark = ChessSquare.Mark.MISTAKE


## After [param delay], plays [param move] and knocks the black king over.
func mate(move: String, timeline: BeatTimeline, seconds: float, delay: float = 0.0) -> void:
	var from := _squares[move.left(2)]
	var to := _squares[move.substr(2, 2)]
	var slide := timeline.tween().set_trans(Tween.TRANS_CUBIC)
	var goal := from.man.position + to.middle() - from.middle()
	slide.tween_callback(trace.bind(move)).set_delay(delay)
	slide.tween_property(from.man, ^"position", goal, timeline.motion(seconds / 2.0))
	slide.tween_callback(_arrive.bind(from, to))
	timeline.sound(delay, &"piece_move")
	for square: ChessSquare in _squares.values():
		if square.letter == "k":
			var fall := slide.tween_property(
				square.man, ^"rotation", PI / 2.0, timeline.motion(seconds / 2.0)
			)
			fall.set_trans(Tween.TRANS_BOUNCE).set_ease(Tween.EASE_OUT)
			(%Pow as Pow).position = square.middle()
			(%Pow as Pow).flash(timeline, &"thud", seconds / 3.0, delay + seconds / 2.0)


func _arrive(from: ChessSquare, to: ChessSquare) -> void:
	_choose("")
	to.letter = from.letter
	to.mark = ChessSquare.Mark.CHOSEN
	from.letter = ""


func _choose(origin: String) -> void:
	_chosen = origin
	for place: String in _squares:
		var square := _squares[place]
		if origin and _move_starting(origin + place):
			square.mark = ChessSquare.Mark.CAPTURE if square.letter else ChessSquare.Mark.STEP
		else:
			square.mark = ChessSquare.Mark.CHOSEN if place == origin else ChessSquare.Mark.NONE


func _move_starting(start: String) -> String:
	for move: String in _moves:
		if move.begins_with(start):
			return move
	return ""


func _on_square_pressed(place: String) -> void:
	var move := _move_starting(_chosen + place) if _chosen else ""
	if move:
		Sound.play(&"piece_move")
		trace(move)
		moved.emit(move)
	elif place != _chosen and _move_starting(place):
		Sound.play(&"card_lift")
		_choose(place)
	else:
		Sound.play(&"ui_back" if _chosen else &"ui_error")
		_choose("")
