"""What every computer player of Bluff shares: its sight of the table, and its temperament."""

from abc import abstractmethod
from collections.abc import Sequence
from math import log
from random import Random
from typing import Final, NamedTuple

from msgspec.structs import replace

from goblin_bluff.ai.bluff.memory import Memory
from goblin_bluff.ai.bluff.sight import Sight
from goblin_bluff.ai.bluff.temperament import EVEN, Temperament
from goblin_bluff.ai.bot import Bot
from goblin_bluff.bluff import CALL, MOST_PLAYED, NAME_RANK, PASS, PLAY, events
from goblin_bluff.bluff.order import best_claim, in_order
from goblin_bluff.cards import Card, Rank
from goblin_bluff.game import Decision, Event, Move

RARE_WHIM: Final = 0.004
"""The chance of a call for no reason, which keeps a table of bots from going round in circles."""
USUAL_MILLIS: Final = 1100
MILLIS_SPREAD: Final = 0.4
"""A call's time is log-normal: nine in ten take 0.6 to 2.1 seconds."""


class Intent(NamedTuple):
    """The ``cards`` to play as ``rank``. With none, the turn is passed."""

    rank: Rank
    cards: Sequence[Card] = ()


class BluffBot(Bot):
    """A level makes two choices, and the temperament then has its say on each."""

    REMEMBERS = False
    """Whether the level itself needs ``memory`` kept."""

    def __init__(self, seat: int, seed: int, temperament: Temperament = EVEN) -> None:
        super().__init__(seat, seed)
        self.temperament = temperament
        self.sight = Sight(seat)
        self.memory = Memory(seat)

    @abstractmethod
    def choose_play(self, luck: Random) -> Intent:
        """What to do with its turn."""

    @abstractmethod
    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        """Whether to call ``play``."""

    def observe(self, event: Event) -> None:
        self.sight.observe(event)
        if self.REMEMBERS or self.temperament.counts:
            self.memory.observe(event)

    def decide(self, decision: Decision) -> Move:
        if decision.kind == PLAY:
            return decision.answer(*self._intent(decision).cards)
        if decision.kind == NAME_RANK:
            return decision.answer(*self._rank_named(decision))
        luck = self.luck(decision)
        # The time is drawn first, so it cannot depend on the cards or on the answer.
        timed = self.sight.quickest_call
        millis = round(luck.lognormvariate(log(USUAL_MILLIS), MILLIS_SPREAD)) if timed else 0
        return decision.answer(CALL if self._will_call(luck) else PASS, millis=millis)

    def _intent(self, decision: Decision) -> Intent:
        luck = self.luck(decision)
        rank, cards = self.choose_play(luck)
        spare = [card for card in self.sight.cards(but=rank) if card not in cards]
        room = 0 < len(cards) < MOST_PLAYED and len(spare) > 1
        if room and luck.random() < self.temperament.padding:
            return Intent(rank, [*cards, luck.choice(spare)])
        return Intent(rank, cards)

    def _rank_named(self, decision: Decision) -> tuple[str, ...]:
        """The rank it meant, unless it stands in for a person who has chosen other cards."""
        rank, cards = self._intent(replace(decision, id=decision.id - 1))
        own_cards = (str(best_claim(in_order(cards), self.sight.ranks)),) == decision.default
        return (str(rank),) if own_cards else decision.default

    def _will_call(self, luck: Random) -> bool:
        play, temperament = self.sight.latest, self.temperament
        if temperament.counts and play.count > self.memory.could_hold(play.seat, play.rank):
            return True
        if self.calls(play, luck):
            return not play.left or luck.random() >= temperament.trust
        return luck.random() < self.sight.freshness * temperament.hunches
