"""The patterns of play that start a side match."""

from collections import deque
from typing import Final

from goblin_bluff.cards import RANK_OF, Card

SQUARE: Final = 4
GRUDGE_CALLS: Final = 2


class Patterns:
    """Recent plays. Turns alternate, so the last four are each side's latest two."""

    def __init__(self) -> None:
        self._cards: deque[Card] = deque(maxlen=SQUARE)
        self._run = 0
        self._calls = 0

    def add(self, card: Card, called: bool) -> None:
        same_rank = bool(self._cards) and RANK_OF[self._cards[-1]] == RANK_OF[card]
        self._run = self._run + 1 if same_rank else 1
        self._cards.append(card)
        self._calls = self._calls + 1 if called else 0

    def take_square(self) -> tuple[Card, ...]:
        """The four cards of a Matching Square, now consumed; empty when there is none."""
        if self._run < SQUARE:
            return ()
        self._run = 0
        return tuple(self._cards)

    def take_grudge(self) -> bool:
        """Whether the last two plays were both called; those calls are then spent."""
        if self._calls < GRUDGE_CALLS:
            return False
        self._calls = 0
        return True
