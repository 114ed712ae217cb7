class_name ReviewWording
extends RefCounted
## Turns a review's phrases into translated sentences, with seats and ranks in words.

## The badge of each grade. Their shapes differ as well as their colours.
const BADGES: Dictionary[String, Texture2D] = {
	"sound": preload("res://assets/review/sound.svg"),
	"close": preload("res://assets/review/close.svg"),
	"mistake": preload("res://assets/review/mistake.svg"),
}

var _players: Array
var _seat: int
var _field := RegEx.create_from_string(r"\{(\w+)\}")


func _init(players: Array, seat: int) -> void:
	_players = players
	_seat = seat


## [param phrase] as a sentence. It is filled in one pass, so braces in a name stay as they are.
func say(phrase: Dictionary) -> String:
	var text := tr(phrase.text)
	var fields := _field.search_all(text)
	fields.reverse()
	for field: RegExMatch in fields:
		var key := field.get_string(1)
		var word := _word(key, phrase["values"][key])
		text = text.left(field.get_start()) + word + text.substr(field.get_end())
	return text


## The phrases of [param notes], each on its own line behind a bullet.
func list(notes: Array) -> String:
	return "\n".join(notes.map(func(note: Dictionary) -> String: return "• " + say(note)))


## Which King sits in [param seat].
func character(seat: int) -> String:
	return _players[seat].character


func _word(key: String, value: Variant) -> String:
	match key:
		"name":
			var player: Dictionary = _players[value]
			return tr("You") if value == _seat else tr(player.name) if player.bot else player.name
		"rank":
			return CardNames.one(value)
		"ranks":
			return CardNames.plural(value)
		"cards":
			return CardNames.many(value[0], value[1])
	return str(value)
