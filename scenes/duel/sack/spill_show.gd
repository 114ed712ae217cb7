extends Presenter
## Stages a spill of either sack: the burst, each lie in turn, and the Kings' faces.

const RETURN_SECONDS := 0.2
const CRY_COLOUR := Color("ff8a1f")

## The seat whose sack is spilling, or -1.
var _spiller: int = -1

@onready var _cards: DuelCards = %Cards
@onready var _own: Sack = %OwnSack
@onready var _shut: Sack = %RivalSack
@onready var _spill: Spill = %Spill


func _settle(_view: Dictionary) -> void:
	_end_spill()


func _show_card_drawn(_event: Dictionary, _seconds: float) -> void:
	_end_spill()


func _show_sack_spilled(event: Dictionary, seconds: float) -> void:
	var sack := _own if event.seat == screen.near else _shut
	var words := screen.words(event.seat, tr("Your sack spills!"), tr("{name}'s sack spills!"))
	_spiller = event.seat
	screen.banner.announce(words, seconds)
	screen.entrances.skip()
	screen.showdown.close_up(true, seconds)
	screen.speaker_of(_spiller).react(&"gloat")
	screen.speaker_of(1 - _spiller).react(&"brace")
	screen.crowd.on_call(_spiller)
	_spill.begin(sack.mouth(), event.count, event.limit, seconds)
	_cards.fade_piles(true, seconds * Spill.LANDS_AT)
	sack.modulate.a = 0.0


func _show_lie_shown(event: Dictionary, seconds: float) -> void:
	_spill.lay(event, seconds)
	screen.cues.after(seconds * SpilledLie.TURNED_AT, _expose.bind(event))


func _show_king_hit(_event: Dictionary, seconds: float) -> void:
	if _spiller >= 0:
		screen.cues.after(seconds, _end_spill)


func _expose(lie: Dictionary) -> void:
	screen.speaker_of(1 - _spiller).react(&"dismay")
	screen.banner.announce(DuelWords.new(screen).spilled(lie))


func _end_spill() -> void:
	if _spiller < 0:
		return
	_spiller = -1
	_spill.clear()
	_cards.fade_piles(false, RETURN_SECONDS)
	_own.modulate.a = 1.0
	_shut.modulate.a = 1.0


func _on_spill_burst() -> void:
	screen.camera.shake(0.7)
	screen.speaker_of(1 - _spiller).react(&"gasp")
	%Verdict.burst(tr("SPILL!"), CRY_COLOUR, 0.7)
