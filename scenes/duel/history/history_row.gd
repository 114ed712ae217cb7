class_name HistoryRow
extends PanelContainer
## One play of the history: the claim, its answer, and as much of the real card as the player knows.

const CARD_SCALE := 0.3
const LIE_INK := Color("ff9a8c")
const TRUTH_INK := Color("b6e67a")


func _draw() -> void:
	if has_focus(true):
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


## Shows [param play], the duel's [param number]th.
func show_play(play: Dictionary, number: int, screen: MatchScreen) -> void:
	var words := DuelWords.new(screen)
	%Number.text = str(number)
	%Claim.text = words.claimed(play.seat, play.rank)
	%Answer.text = words.answered(1 - play.seat, play.called)
	%Truth.text = words.truth_of(play)
	%Truth.modulate = Color.WHITE if play.lie == null else LIE_INK if play.lie else TRUTH_INK
	%Fate.text = words.fate_of(play)
	%Fate.visible = not %Fate.text.is_empty()
	%Fidget.text = ""
	for note: Dictionary in play.notes:
		if note.type == "fidgeted":
			%Fidget.text = screen.speaker_of(play.seat).king.fidget_words(note.fidget)
	_pose(%Claimed, "").stamp(play.rank, 0.0)
	_pose(%Real, play.card if play.card else "")
	%Real.modulate.a = 1.0 if play.card else 0.3
	var parts := [%Claim.text, %Fidget.text, %Answer.text, %Truth.text, %Fate.text]
	accessibility_name = ". ".join(parts.filter(func(part: String) -> bool: return part != ""))


func _pose(card: Card, code: String) -> Card:
	card.code = code
	card.face_up = not code.is_empty()
	card.fly_to(card.get_parent().custom_minimum_size / 2.0, 0.0, CARD_SCALE, 0.0)
	return card
