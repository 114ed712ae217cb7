class_name CardNames
extends RefCounted
## Ranks and cards in words, translated, and the reading of card codes.
##
## A rank is 2 to 14. A code is a rank letter and a suit letter ("KH", "TS"), or [constant RESET].

const RESET := "RESET"
const RANK_LETTERS := "23456789TJQKA"
const SUIT_LETTERS := "CDHS"
const LOWEST_RANK := 2
const JACK := 11
const ACE := 14

## Each rank alone, with its article, and in the plural: whole phrases, for the translator.
const _WORDS: Array[Array] = [
	["Two", "a Two", "Twos"],
	["Three", "a Three", "Threes"],
	["Four", "a Four", "Fours"],
	["Five", "a Five", "Fives"],
	["Six", "a Six", "Sixes"],
	["Seven", "a Seven", "Sevens"],
	["Eight", "an Eight", "Eights"],
	["Nine", "a Nine", "Nines"],
	["Ten", "a Ten", "Tens"],
	["Jack", "a Jack", "Jacks"],
	["Queen", "a Queen", "Queens"],
	["King", "a King", "Kings"],
	["Ace", "an Ace", "Aces"],
]
const _COUNTS: Array[String] = ["no %s", "one %s", "two %s", "three %s", "four %s"]
const _SUITS: Array[String] = ["%s of Clubs", "%s of Diamonds", "%s of Hearts", "%s of Spades"]


## "King".
static func rank(value: int) -> String:
	return _word(value, 0)


## "a King", "an Eight".
static func one(value: int) -> String:
	return _word(value, 1)


## "Kings", "Sixes".
static func plural(value: int) -> String:
	return _word(value, 2)


## "one Queen", "two Queens", "7 Queens".
static func many(value: int, count: int) -> String:
	var noun := rank(value) if count == 1 else plural(value)
	if count in range(_COUNTS.size()):
		return _translated(_COUNTS[count]) % noun
	return "%d %s" % [count, noun]


## "King of Hearts", "Reset Card", or "Face-down card" for a code that names no card.
static func card(code: String) -> String:
	if not is_card(code):
		return _translated("Face-down card")
	if code == RESET:
		return _translated("Reset Card")
	return _translated(_SUITS[suit_of(code)]) % rank(rank_of(code))


## The rank as a card's corner prints it: "7", "10", "K". Empty for what is no rank.
static func index(value: int) -> String:
	if value < LOWEST_RANK or value > ACE:
		return ""
	return str(value) if value < JACK else RANK_LETTERS[value - LOWEST_RANK]


## Whether [param code] names a card of the deck.
static func is_card(code: String) -> bool:
	return code == RESET or rank_of(code) > 0


## The rank of [param code]; 0 for the Reset Card and for what is no card.
static func rank_of(code: String) -> int:
	if suit_of(code) < 0 or code[0] not in RANK_LETTERS:
		return 0
	return RANK_LETTERS.find(code[0]) + LOWEST_RANK


## The place of the code's suit in [constant SUIT_LETTERS]; -1 when it has none.
static func suit_of(code: String) -> int:
	return SUIT_LETTERS.find(code[1]) if code.length() == 2 else -1


## A number that sorts cards by rank, then by suit, with the Reset Card last.
static func order(code: String) -> int:
	return (ACE + 1 if code == RESET else rank_of(code)) * SUIT_LETTERS.length() + suit_of(code)


static func _word(value: int, form: int) -> String:
	if value < LOWEST_RANK or value > ACE:
		push_error("%d is no rank: ranks run from %d to %d." % [value, LOWEST_RANK, ACE])
		return ""
	return _translated(_WORDS[value - LOWEST_RANK][form])


static func _translated(text: String) -> String:
	return TranslationServer.translate(text)
