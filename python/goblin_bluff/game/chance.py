"""Randomness that derives from (seed, stream, position) and from nothing else."""

import struct
from collections.abc import Iterator, Sequence
from hashlib import blake2b, shake_128
from itertools import chain, count, islice
from operator import mod
from typing import Final, TypeVar

T = TypeVar("T")

_BLOCK: Final = struct.Struct("<105Q")
"""The 64-bit numbers that one hash yields: about a duel's worth, and five rounds of SHAKE."""


def derive(seed: int | str, stream: str, position: int = 0) -> int:
    """A 128-bit number that tells nothing of the seed, or of any other stream or position."""
    digest = blake2b(f"{seed}/{stream}/{position}".encode(), digest_size=16).digest()
    return int.from_bytes(digest)


def _numbers(seed: int | str) -> Iterator[int]:
    """An endless run of numbers, none of which tells anything of the seed or of the others."""
    blocks = (shake_128(f"{seed}/rules/{block}".encode()).digest(_BLOCK.size) for block in count())
    return chain.from_iterable(map(_BLOCK.unpack, blocks))


class Chance:
    """A match's own luck.

    Every outcome is kept, and ``recorded`` outcomes are used before new ones are derived, so a
    record still replays after the way of deriving them has changed.
    """

    def __init__(self, seed: int | str, recorded: Sequence[int] = ()) -> None:
        self.outcomes: list[int] = []
        self._numbers = chain(recorded, islice(_numbers(seed), len(recorded), None))

    def below(self, bound: int) -> int:
        """One of 0 to ``bound - 1``, each equally likely."""
        outcome = next(self._numbers) % bound
        self.outcomes.append(outcome)
        return outcome

    def choice(self, items: Sequence[T]) -> T:
        """One of ``items``, each equally likely."""
        outcome = next(self._numbers) % len(items)
        self.outcomes.append(outcome)
        return items[outcome]

    def shuffle(self, items: list[T]) -> None:
        """Shuffle ``items`` in place (Fisher-Yates)."""
        last = len(items)
        others = list(map(mod, islice(self._numbers, max(last - 1, 0)), range(last, 1, -1)))
        self.outcomes += others
        for other in others:
            last -= 1
            items[last], items[other] = items[other], items[last]
