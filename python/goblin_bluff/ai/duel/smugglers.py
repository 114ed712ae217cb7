"""Smugglers with fixed habits, against which the Royal Judge is measured in Smuggler."""

from collections.abc import Callable
from functools import partial
from typing import Final, NamedTuple

from goblin_bluff.ai.duel.habits import Habit
from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import RANK_OF, Rank
from goblin_bluff.game import Decision


class Turn(NamedTuple):
    """All that a habit goes by."""

    sight: Sight
    roll: float
    """From 0 to 1, at random."""

    @property
    def believed(self) -> int:
        """The rival's claims that were believed since his sack last spilled."""
        return self.sight.quiet[1 - self.sight.seat]

    @property
    def seen(self) -> int:
        """Copies of the claim in hand or revealed."""
        return self.sight.held(self.sight.claim) + self.sight.revealed[self.sight.claim]

    @property
    def best(self) -> Rank:
        """The highest rank that a lie could be told with."""
        ranks = {RANK_OF.get(card, 0) for card in self.sight.hand}
        return max(ranks - {self.sight.claim}, default=0)

    @property
    def spills(self) -> bool:
        """Whether that lie would spill the sack."""
        sack = self.sight.sacks.get(self.sight.seat)
        return sack is not None and self.sight.sack + self.best >= sack.limit


Rule = Callable[[Turn], bool]


class Smuggler(Habit):
    """Lies by one rule, always with its highest card, and calls by another."""

    def __init__(self, seat: int, seed: int, lies: Rule, calls: Rule) -> None:
        super().__init__(seat, seed)
        self._lies, self._calls = lies, calls

    def calls(self, decision: Decision) -> bool:
        return self._calls(self._turn(decision))

    def bluffs(self, decision: Decision) -> bool:
        return self._lies(self._turn(decision))

    def lie_with(self, ranks: list[Rank]) -> Rank:
        return max(ranks)

    def _turn(self, decision: Decision) -> Turn:
        return Turn(self.sight, self.luck(decision).random())


_TUNED_ON: Final[dict[str, tuple[Rule, Rule]]] = {
    "greedy": (lambda t: True, lambda t: t.seen >= 2),
    "court": (lambda t: t.best >= 13, lambda t: t.seen >= 2),
    "closer": (lambda t: t.spills, lambda t: t.seen >= 2 or t.roll < 0.1),
    "dice": (lambda t: t.roll < 0.3, lambda t: t.roll < 0.2),
    "watchman": (lambda t: t.best >= 12, lambda t: t.seen >= 2 or (t.believed > 2 and t.seen > 0)),
    "turncoat": (lambda t: t.sight.lies_shown[t.sight.seat] < 2, lambda t: t.seen >= 2),
}
_HELD_OUT: Final[dict[str, tuple[Rule, Rule]]] = {
    "opener": (
        lambda t: t.sight.sack == 0 and t.best >= 10,
        lambda t: t.believed > 1 and t.seen > 0,
    ),
    "sleeper": (lambda t: t.sight.turns >= 5, lambda t: t.seen >= 3 or t.roll < 0.15),
    "underdog": (
        lambda t: t.sight.hp[t.sight.seat] < t.sight.hp[1 - t.sight.seat],
        lambda t: t.seen >= (1 if t.sight.hp[1 - t.sight.seat] == 1 else 2),
    ),
    "counter": (
        lambda t: t.best >= 11 and t.sight.revealed[t.sight.claim] == 0 and t.roll < 0.6,
        lambda t: t.roll < (0.05, 0.25, 0.7, 1, 1)[t.sight.known(t.sight.claim).total],
    ),
}
TUNED_ON: Final = tuple(_TUNED_ON)
"""The Judge's settings were chosen by his results against these."""
HELD_OUT: Final = tuple(_HELD_OUT)
"""No setting was chosen by his results against these."""
SMUGGLERS: Final[dict[str, Callable[[int, int], Habit]]] = {
    name: partial(Smuggler, lies=lies, calls=calls)
    for name, (lies, calls) in (_TUNED_ON | _HELD_OUT).items()
}
