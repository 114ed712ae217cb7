"""The worth of five cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec import Struct

from goblin_bluff.cards import RANK_OF, Card, Rank

NAMES: Final = (
    "High card",
    "One pair",
    "Two pairs",
    "Three of a kind",
    "Straight",
    "Flush",
    "Full house",
    "Four of a kind",
    "Straight flush",
)
HIGH_CARD, PAIR, TWO_PAIRS, THREE, STRAIGHT, FLUSH, FULL_HOUSE, FOUR, STRAIGHT_FLUSH = range(9)
_BY_COPIES: Final[dict[tuple[int, ...], int]] = {
    (2, 1, 1, 1): PAIR,
    (2, 2, 1): TWO_PAIRS,
    (3, 1, 1): THREE,
    (3, 2): FULL_HOUSE,
    (4, 1): FOUR,
}
_FULL_NAMES: Final = (
    "{rank} high",
    "Pair of {ranks}",
    "{ranks} and {others}",
    "Three {ranks}",
    "Straight to the {rank}",
    "Flush, {rank} high",
    "{ranks} full of {others}",
    "Four {ranks}",
    "Straight flush to the {rank}",
)
_ACE_LOW: Final = (14, 5, 4, 3, 2)


class HandName(Struct, frozen=True):
    """A hand's full name. Scenes translate ``words``, and fill in ``rank`` for {rank}, its plural
    for {ranks}, and the plural of ``other`` for {others}."""

    words: str
    rank: Rank
    other: Rank | None = None


class Worth(NamedTuple):
    """The better hand compares greater."""

    level: int
    ranks: tuple[int, ...]

    @property
    def name(self) -> str:
        return NAMES[self.level]

    @property
    def full_name(self) -> HandName:
        other = self.ranks[1] if self.level in (TWO_PAIRS, FULL_HOUSE) else None
        return HandName(_FULL_NAMES[self.level], self.ranks[0], other)


def kicker(first: Worth, second: Worth) -> Rank | None:
    """The rank that decides between two hands of the same full name, if any does."""
    if first.full_name != second.full_name:
        return None
    pairs = zip(first.ranks, second.ranks, strict=True)
    return next((max(pair) for pair in pairs if pair[0] != pair[1]), None)


def worth(hand: Sequence[Card]) -> Worth:
    counted = Counter(RANK_OF[card] for card in hand)
    copies, ranks = zip(
        *sorted(((n, rank) for rank, n in counted.items()), reverse=True), strict=True
    )
    if copies in _BY_COPIES:
        return Worth(_BY_COPIES[copies], ranks)
    if ranks == _ACE_LOW:
        ranks = (5, 4, 3, 2, 1)
    flush = len({card[1] for card in hand}) == 1
    if ranks[0] - ranks[-1] == 4:
        return Worth(STRAIGHT_FLUSH if flush else STRAIGHT, ranks)
    return Worth(FLUSH if flush else HIGH_CARD, ranks)
