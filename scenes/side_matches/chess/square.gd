class_name ChessSquare
extends GuardedButton
## One square of the board, with its man and its mark. Its node is named after it, as "e4".

## The frames of the mark.
enum Mark { NONE = -1, CHOSEN, STEP, CAPTURE, MISTAKE }

## The frames of the men, by their letters in a FEN.
const MEN: String = "KQRBNPkqrbnp"

## The man's letter, or "" for an empty square.
var letter: String = "":
	set(value):
		letter = value
		man.visible = not letter.is_empty()
		man.frame = maxi(MEN.find(letter), 0)
		man.position = custom_minimum_size / 2.0
		man.rotation = 0.0
		accessibility_name = "%s %s" % [name, title()]
var mark: Mark = Mark.NONE:
	set(value):
		mark = value
		($Mark as Sprite2D).visible = mark != Mark.NONE
		($Mark as Sprite2D).frame = maxi(mark, 0)
		($Mark as Sprite2D).z_index = 3 if mark > Mark.STEP else 0
		accessibility_description = tr("Legal move") if mark in [Mark.STEP, Mark.CAPTURE] else ""

@onready var man: Sprite2D = $Man


## The man's translated name, or "" for an empty square.
func title() -> String:
	if letter.is_empty():
		return ""
	var kinds: Array[String] = [
		tr("King"), tr("Queen"), tr("Rook"), tr("Bishop"), tr("Knight"), tr("Pawn")
	]
	var kind := kinds[MEN.find(letter.to_upper())]
	return kind if letter == letter.to_upper() else tr("Black %s") % kind


## The middle of the square, on the board.
func middle() -> Vector2:
	var index := get_index()
	var cell := Vector2(index % ChessBoard.SIDE, floori(index / float(ChessBoard.SIDE)))
	return (cell + Vector2(0.5, 0.5)) * custom_minimum_size
