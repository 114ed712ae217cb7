extends Presenter
## What charms and tricks do to a play: stakes, forced answers, peeks, face-up and swapped cards.
## It also shows a King's fidgets.

const EYE := preload("res://assets/ui/icon_eye.svg")
const HEART := preload("res://assets/ui/heart.svg")
const SEAL := preload("res://assets/ui/seal.svg")
const SUITS: Array[String] = ["It is a Club", "It is a Diamond", "It is a Heart", "It is a Spade"]

@onready var _cards: DuelCards = %Cards
@onready var _face_up: FaceUpCards = %FaceUp
@onready var _notes: PlayNotes = %Notes


func _settle(view: Dictionary) -> void:
	_drop_notes()
	_note_stakes(view.stakes, 0.0)
	for note: Dictionary in view.notes:
		screen.present(note, 0.0)
	for effect: Dictionary in view.effects:
		if effect.type == "charms_view":
			for seat: int in 2:
				_face_up.show_cards(seat == screen.near, effect.face_up[seat], 0.0)
			if effect.forced != null:
				_note_forced(1 - view.turn, effect.forced, 0.0)
			if effect.placed_face_up != null:
				_note_face_up(view.turn, effect.placed_face_up, 0.0)
			for seen: Dictionary in effect.seen:
				screen.present(seen, 0.0)


func _show_stakes_raised(event: Dictionary, seconds: float) -> void:
	_note_stakes(event.stakes, seconds)
	screen.sound(&"coins", seconds)


func _show_answer_forced(event: Dictionary, seconds: float) -> void:
	_note_forced(event.seat, event.answer, seconds)
	screen.sound(&"stamp", seconds)


func _show_suit_seen(event: Dictionary, seconds: float) -> void:
	_notes.hold(&"peek", tr(SUITS[CardNames.SUIT_LETTERS.find(event.suit)]), EYE, seconds)


func _show_card_seen(event: Dictionary, seconds: float) -> void:
	_note_card(event.card, seconds)


func _show_face_up_placed(event: Dictionary, seconds: float) -> void:
	_note_face_up(event.seat, event.card, seconds)


func _show_face_up_changed(event: Dictionary, seconds: float) -> void:
	_face_up.show_cards(event.seat == screen.near, event.cards, seconds)


func _show_claim_changed(event: Dictionary, seconds: float) -> void:
	screen.banner.announce(DuelWords.new(screen).must_claim(event.seat, event.rank), seconds)
	_cards.hand.mark(event.rank)
	screen.sound(&"claim", seconds)


func _show_cards_swapped(event: Dictionary, seconds: float) -> void:
	var yours := tr_n("You swap {count} card", "You swap {count} cards", event.count)
	var theirs := tr_n("{name} swaps {count} card", "{name} swaps {count} cards", event.count)
	screen.banner.announce(screen.words(event.seat, yours, theirs, {"count": event.count}), seconds)
	for place: int in event.count:
		_cards.throw_away(event.seat, event.cards[place] if event.cards else null, seconds)
	screen.cues.after(seconds, _cards.discard.set.bind(&"count", event.discard))


func _show_fidgeted(event: Dictionary, seconds: float) -> void:
	var king := screen.speaker_of(event.seat).king
	if seconds > 0.0:
		king.fidget(event.fidget)
	_notes.hold(&"fidget", king.fidget_words(event.fidget), null, seconds)


func _show_card_discarded(_event: Dictionary, _seconds: float) -> void:
	_drop_notes()


func _show_reset_played(_event: Dictionary, _seconds: float) -> void:
	_drop_notes()


func _note_face_up(player: int, code: String, seconds: float) -> void:
	if player == screen.seat:
		_notes.hold(&"peek", tr("He can see this card"), EYE, seconds)
	else:
		_note_card(code, seconds)


func _note_card(code: String, seconds: float) -> void:
	_notes.hold(&"peek", tr("It is the %s") % CardNames.card(code), EYE, seconds)


func _note_stakes(stakes: int, seconds: float) -> void:
	_notes.hold(&"stakes", tr("Stakes ×%d") % stakes if stakes > 1 else "", HEART, seconds)


func _note_forced(judge: int, answer: String, seconds: float) -> void:
	var words := screen.words(judge, tr("You must call"), tr("He must call"))
	if answer == "believe":
		words = screen.words(judge, tr("You must believe"), tr("He must believe"))
	_notes.hold(&"forced", words, SEAL, seconds)


func _drop_notes() -> void:
	for subject: StringName in [&"stakes", &"forced", &"peek", &"fidget"]:
		_notes.hold(subject, "", null)
