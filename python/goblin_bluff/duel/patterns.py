"""The patterns of play that start a side match."""

from typing import Final

from goblin_bluff.cards import Rank

SQUARE: Final = 4
GRUDGE_CALLS: Final = 2


class Patterns:
    """Recent plays. Turns alternate, so the last four are each side's latest two."""

    def __init__(self) -> None:
        self._rank = 0
        self._run = 0
        self._calls = 0

    def add(self, rank: Rank, called: bool) -> bool:
        """Note the real rank of a play, and say whether there is a pattern to take."""
        self._run = self._run + 1 if rank == self._rank else 1
        self._rank = rank
        self._calls = self._calls + 1 if called else 0
        return self._run >= SQUARE or self._calls >= GRUDGE_CALLS

    def take_square(self) -> Rank | None:
        """The rank of a Matching Square, if there is one; its plays are then spent."""
        if self._run < SQUARE:
            return None
        self._run = 0
        return self._rank

    def take_grudge(self) -> bool:
        """Whether the last two plays were both called; those calls are then spent."""
        if self._calls < GRUDGE_CALLS:
            return False
        self._calls = 0
        return True
