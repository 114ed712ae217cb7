extends SideMatchScene
## Rock Paper Scissors: the three come out of their tents and fight it out in a ring.

## Shares of a throw: one hop of the count, the start of the charge, and the blow.
const HOP: float = 0.11
const CHARGE: float = 0.48
const BLOW: float = 0.6
## The sound of each throw's winning blow.
const BLOWS: Dictionary[String, StringName] = {
	"rock": &"clank", "paper": &"page", "scissors": &"sword"
}

var _throws_left: int = 0

@onready var _corners: Array[RingCorner] = [%LeftCorner, %RightCorner]
@onready var _referee: Referee = %Referee
@onready var _pow: Pow = %Pow


func _settle(view: Dictionary) -> void:
	_throws_left = view.most_throws - view.thrown
	show_figures(tr("Wins: %d"), view.score)
	for seat: int in 2:
		var corner := _corners[side_of(seat)]
		corner.shut(timeline)
		if view.last != null:
			corner.open(view.last[seat], timeline, 0.0)
		if view.last_winner == 1 - seat:
			corner.lose(view.last[seat], timeline, 0.0)
	timeline.finish()


func _offer() -> void:
	banner.announce(
		tr("Last throw! Pick your fighter.") if _throws_left == 1 else tr("Pick your fighter!")
	)
	super()


func _start_again() -> void:
	show_figures(tr("Wins: %d"), [0, 0])
	for corner: RingCorner in _corners:
		corner.shut(timeline)


func _show_hands_thrown(event: Dictionary, seconds: float) -> void:
	var count: Array[String] = [tr("Rock..."), tr("Paper..."), tr("Scissors!")]
	show_turn(NOBODY)
	both_act(&"brace")
	_referee.strike(Referee.Pose.WATCH)
	for corner: RingCorner in _corners:
		corner.shut(timeline)
	for hop: int in count.size():
		timeline.cue(seconds * HOP * hop, banner.announce.bind(count[hop]))
		timeline.sound(seconds * HOP * hop, &"thud", 1.0 + 0.15 * hop)
		for corner: RingCorner in _corners:
			corner.play(&"hop", timeline, seconds * HOP, seconds * HOP * hop)
	var opening := seconds * HOP * count.size()
	timeline.sound(opening, &"bell")
	for seat: int in 2:
		_corners[side_of(seat)].open(event.throws[seat], timeline, seconds * 0.1, opening)
	_fight(event, seconds)
	timeline.cue(seconds * BLOW, _judge.bind(event))


func _fight(event: Dictionary, seconds: float) -> void:
	if event.winner == null:
		for corner: RingCorner in _corners:
			corner.play(&"bump", timeline, seconds * 0.3, seconds * CHARGE)
		_pow.position.x = _referee.position.x
		_pow.flash(timeline, &"boing", seconds * 0.15, seconds * BLOW)
		return
	var loser: int = 1 - event.winner
	var beaten := _corners[side_of(loser)]
	_corners[side_of(event.winner)].play(&"charge", timeline, seconds * 0.3, seconds * CHARGE)
	beaten.lose(event.throws[loser], timeline, seconds * 0.2, seconds * BLOW)
	_pow.position.x = lerpf(beaten.position.x, _referee.position.x, 0.25)
	_pow.flash(timeline, BLOWS[event.throws[event.winner]], seconds * 0.15, seconds * BLOW)


func _judge(event: Dictionary) -> void:
	show_figures(tr("Wins: %d"), event.score)
	react_to_round(event.winner)
	if event.winner == null:
		_referee.strike(Referee.Pose.DAZED)
		banner.announce(tr("The same! Nobody scores."))
		return
	var how: Dictionary[String, String] = {
		"rock": tr("Rock blunts scissors."),
		"paper": tr("Paper wraps rock."),
		"scissors": tr("Scissors cut paper."),
	}
	var who := words_for(event.winner, tr("You score!"), tr("{name} scores!"))
	banner.announce("%s %s" % [how[event.throws[event.winner]], who])
	_referee.award(side_of(event.winner))
