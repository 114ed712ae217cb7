"""Randomness that derives from (seed, stream, position) and from nothing else."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def derive(seed: int | str, stream: str, position: int = 0) -> int:
    """A 128-bit number that tells nothing of the seed, or of any other stream or position."""
    digest = blake2b(f"{seed}/{stream}/{position}".encode(), digest_size=16).digest()
    return int.from_bytes(digest)


class Chance:
    """A match's own luck.

    Every outcome is kept, and ``recorded`` outcomes are used before new ones are derived, so a
    record still replays after the way of deriving them has changed.
    """

    def __init__(self, seed: int | str, recorded: Sequence[int] = ()) -> None:
        self.outcomes: list[int] = []
        self._seed = seed
        self._recorded = recorded

    def below(self, bound: int) -> int:
        """One of 0 to ``bound - 1``, each equally likely."""
        position = len(self.outcomes)
        if position < len(self._recorded):
            outcome = self._recorded[position] % bound
        else:
            outcome = derive(self._seed, "rules", position) % bound
        self.outcomes.append(outcome)
        return outcome

    def choice(self, items: Sequence[T]) -> T:
        """One of ``items``, each equally likely."""
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        """Shuffle ``items`` in place (Fisher-Yates)."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
