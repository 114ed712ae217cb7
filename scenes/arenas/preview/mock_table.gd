class_name MockTable
extends Node2D
## Kings, cards, royals and goblins as a match would show them, moved by buttons instead of rules.

const HAND: Array[String] = ["4S", "7H", "JC", "QD", "KH"]
## Seats, as the crowd counts them.
const PLAYER: int = 0
const OPPONENT: int = 1
const FIRST_GOBLINS: int = 24
const STAMP_SECONDS: float = 0.3
const RESET_SECONDS: float = 4.5

var _arena: Arena

@onready var entrances: EntranceStage = $Entrances
@onready var crowd: Crowd = $Crowd
@onready var _card: Card = $Card
@onready var _hand: Hand = $Hand
@onready var _player: King = $Player
@onready var _opponents: Node2D = $Opponents


## Moves into [param arena], which is in the tree and has no faults.
func set_up(arena: Arena) -> void:
	_arena = arena
	_hand.show_cards(HAND)
	_player.modulate = arena.light_tint
	_opponents.modulate = arena.light_tint
	entrances.position = arena.royal_mark()
	entrances.override(arena.entrances)
	crowd.settle(arena.ground(), arena.doors(), arena.props(), arena.stories)
	var covered: Array[Rect2] = []
	covered.assign(ArenaGuides.COVERED.values())
	crowd.keep_clear(covered)
	crowd.wander_in(FIRST_GOBLINS)
	seat(1)
	arena.start_sound()


func seat(opponents: int) -> void:
	var seats := _arena.seats(opponents)
	var places: PackedVector2Array = [_player.position]
	for king: King in _opponents.get_children():
		king.visible = king.get_index() < seats.size()
		if king.visible:
			king.global_transform = seats[king.get_index()].global_transform
			places.append(king.position)
	crowd.kings = places


func claim(rank: int) -> void:
	_card.stamp(rank, STAMP_SECONDS)
	_hand.mark(rank)
	entrances.announce(rank)
	crowd.release(rank, _card.get_rect().get_center())
	$Banner.announce(tr("The claim: %s") % CardNames.rank(rank))


func call_bluff() -> void:
	Sound.play(&"call")
	_act(&"accuse", &"idle")
	crowd.on_call(PLAYER)


func hit(victim: int) -> void:
	Sound.play(&"hit")
	_act(&"hurt" if victim == PLAYER else &"gloat", &"gloat" if victim == PLAYER else &"hurt")
	crowd.on_hit(victim)


func end_match(winner: int) -> void:
	_act(&"win" if winner == PLAYER else &"lose", &"win" if winner == OPPONENT else &"lose")
	crowd.on_match_end(winner)


func reset_card() -> void:
	crowd.reset_show(_card.get_rect().get_center(), RESET_SECONDS)


## Fills the goblin pool, which is the heaviest that a match gets.
func fill() -> void:
	crowd.wander_in(GoblinPool.SIZE - crowd.active_count())


func _act(player_mood: StringName, opponent_mood: StringName) -> void:
	_player.act(player_mood)
	for king: King in _opponents.get_children():
		king.act(opponent_mood)
