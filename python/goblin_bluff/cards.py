"""Playing cards. A card is its code, a rank letter and a suit letter: ``"KH"``, ``"TS"``."""

from collections.abc import Iterable, Sequence
from typing import Final

Card = str
Rank = int
"""2 to 10 at face value, then Jack 11, Queen 12, King 13 and Ace 14."""

RANKS: Final = range(2, 15)
SUITS: Final = "CDHS"
PER_RANK: Final = len(SUITS)
RESET: Final[Card] = "RESET"

COPIES: Final[dict[Rank, tuple[Card, ...]]] = {
    rank: tuple(letter + suit for suit in SUITS)
    for rank, letter in zip(RANKS, "23456789TJQKA", strict=True)
}
RANK_OF: Final[dict[Card, Rank]] = {card: rank for rank in RANKS for card in COPIES[rank]}
"""The rank of every card but the Reset Card, which has none."""

_NAMES: Final = "Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace"
RANK_NAMES: Final[dict[Rank, str]] = dict(zip(RANKS, _NAMES.split(), strict=True))


def top_ranks(deck_size: int) -> range:
    """The ranks of a deck cut down to ``deck_size`` cards by leaving out the lowest."""
    return RANKS[-(deck_size // PER_RANK) :]


def deck_of(ranks: range = RANKS) -> list[Card]:
    """Every card of ``ranks``, in order."""
    return [card for rank in ranks for card in COPIES[rank]]


def check_stacked(stacked: Sequence[Card], deck: Iterable[Card]) -> None:
    """Raise ``ValueError`` unless the ``stacked`` cards can all be taken from ``deck``."""
    if strangers := set(stacked).difference(deck):
        raise ValueError(f"the stacked card {min(strangers)!r:.40} is not in the deck")
    if len(set(stacked)) < len(stacked):
        raise ValueError("a card is stacked twice")
