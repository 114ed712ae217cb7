"""The worth of five cards."""

from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from goblin_bluff.cards import RANK_OF, Card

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
_ACE_LOW: Final = (14, 5, 4, 3, 2)


class Worth(NamedTuple):
    """The better hand compares greater."""

    level: int
    ranks: tuple[int, ...]

    @property
    def name(self) -> str:
        return NAMES[self.level]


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
