"""What each action of a rule does, but for those that need the state of the charms themselves."""

from collections.abc import Iterator

from goblin_bluff.duel.effects.charms import events
from goblin_bluff.duel.effects.charms.conditions import Moment
from goblin_bluff.duel.effects.charms.held import Held
from goblin_bluff.duel.effects.charms.rule import Rule
from goblin_bluff.duel.effects.sack import Goods, Item
from goblin_bluff.duel.events import KingHit
from goblin_bluff.duel.play import BELIEVE, CALL, Hit
from goblin_bluff.game import Event


def change_worth(rule: Rule, now: Moment) -> None:
    play = now.play
    floor = max(play.worth, rule.worth_at_least or 0, play.claim * rule.worth_of_claim)
    play.worth = (floor + (rule.add_worth or 0)) * (rule.multiply_worth or 1)


def fill(rule: Rule, now: Moment, held: Held) -> Iterator[Event]:
    """Put what the charm itself gives into the sack, and yield what its owner is told."""
    sack = now.sacks[now.seat]
    if worth := (rule.fill_sack or 0) + (sack.overflow if rule.keep_overflow else 0):
        yield sack.add(Item(Goods(now.seat, None, None, worth, held.id)))


def coins(rule: Rule, now: Moment) -> int:
    return (rule.coins or 0) + (rule.coins_per_rank * now.rank if rule.coins_per_rank else 0)


def peeks(rule: Rule, now: Moment) -> Iterator[Event]:
    if rule.see_suit:
        yield events.SuitSeen(now.play.card[1])
    if rule.see_card:
        yield events.CardSeen(now.play.card)
    if rule.see_sack:
        sack = now.sacks[1 - now.seat]
        yield events.SackSeen(sack.total, sack.goods)


def change_the_play(rule: Rule, now: Moment) -> None:
    announce = now.board.announce
    if rule.pass_as_true:
        now.play.lie = False
    if rule.raise_stakes:
        now.play.stakes *= rule.raise_stakes
        announce(events.StakesRaised(now.play.stakes))
    if rule.rival_must_believe or rule.rival_must_call or rule.must_call:
        answer = BELIEVE if rule.rival_must_believe else CALL
        now.play.answers = (answer,)
        announce(events.AnswerForced(now.play.judge, answer))


def change_hearts(rule: Rule, now: Moment) -> None:
    board, seat = now.board, now.seat
    if rule.add_damage or rule.multiply_damage:
        now.hit.amount = (now.hit.amount + (rule.add_damage or 0)) * (rule.multiply_damage or 1)
    if rule.prevent_damage:
        now.hit.amount = 0
    if rule.give_hearts:  # A price, not a hit: no charm changes it, and it cannot kill.
        board.kings[seat].hp -= rule.give_hearts
        board.announce(KingHit(seat, rule.give_hearts, board.kings[seat].hp))
    if rule.heal:
        board.heal(seat, rule.heal)
    if rule.strike:
        board.hit(Hit(1 - seat, rule.strike, "effect"))


def rob(rule: Rule, now: Moment) -> None:
    own, other = now.sacks[now.seat], now.sacks[1 - now.seat]
    if rule.steal_sack:
        now.board.announce(events.SackStolen(now.seat, other.total, other.goods))
        own.items, other.items = own.items + other.items, ()
    if rule.empty_rival_sack:
        now.board.announce(events.SackEmptied(other.seat))
        other.items = ()
