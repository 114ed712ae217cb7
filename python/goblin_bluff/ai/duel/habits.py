"""Simple fixed ways to play, against which the personalities are measured."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Final

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import RANK_OF, RESET, Card, Rank
from goblin_bluff.duel import BELIEVE, CALL, PLACE
from goblin_bluff.game import Decision, Event, Move


class Habit(Bot):
    """Plays the Reset Card at once, else the truth, else a card of the rank it holds most of."""

    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self.sight = Sight(seat)

    def observe(self, event: Event) -> None:
        self.sight.observe(event)

    def decide(self, decision: Decision) -> Move:
        if decision.kind == PLACE:
            return decision.answer(self._card(decision))
        return decision.answer(CALL if self.calls(decision) else BELIEVE)

    @abstractmethod
    def calls(self, decision: Decision) -> bool:
        """Whether to call the claim, which is ``self.sight.claim``."""

    def bluffs(self, decision: Decision) -> bool:
        """Whether to lie even if the truth is in hand."""
        return False

    def lie_with(self, ranks: list[Rank]) -> Rank:
        """Which of the ``ranks`` in hand to tell a lie with."""
        return max(ranks, key=ranks.count)

    def _card(self, decision: Decision) -> Card:
        hand, claim = decision.options, self.sight.claim
        if RESET in hand:
            return RESET
        ranks = [RANK_OF[card] for card in hand]
        others = [rank for rank in ranks if rank != claim]
        honest = claim in ranks and not (others and self.bluffs(decision))
        return hand[ranks.index(claim if honest else self.lie_with(others))]


class AlwaysCall(Habit):
    def calls(self, decision: Decision) -> bool:
        return True


class NeverCall(Habit):
    def calls(self, decision: Decision) -> bool:
        return False


class CoinFlip(Habit):
    def calls(self, decision: Decision) -> bool:
        return self.luck(decision).random() < 0.5


class SeenTwo(Habit):
    """Calls when its hand and the reveals together hold two of the rank, or more."""

    def calls(self, decision: Decision) -> bool:
        sight = self.sight
        return sight.held(sight.claim) + sight.revealed[sight.claim] >= 2


class HoldsOne(Habit):
    def calls(self, decision: Decision) -> bool:
        return self.sight.held(self.sight.claim) > 0


class Rhythm(SeenTwo):
    """Bluffs on every second turn of its own."""

    def bluffs(self, decision: Decision) -> bool:
        return self.sight.plays // 2 % 2 == 1


class NoRhythm(SeenTwo):
    """Bluffs as often as :class:`Rhythm`, but on the toss of a coin."""

    def bluffs(self, decision: Decision) -> bool:
        return self.luck(decision).random() < 0.5


HABITS: Final[dict[str, Callable[[int, int], Habit]]] = {
    "always-call": AlwaysCall,
    "never-call": NeverCall,
    "coin-flip": CoinFlip,
    "seen-two": SeenTwo,
    "holds-one": HoldsOne,
    "rhythm": Rhythm,
    "no-rhythm": NoRhythm,
}
