"""Playing cards. A card is its code, a rank letter and a suit letter: ``"KH"``, ``"TS"``."""

from typing import Final

Card = str
Rank = int
"""2 to 10 at face value, then Jack 11, Queen 12, King 13 and Ace 14."""

RANKS: Final = range(2, 15)
SUITS: Final = "CDHS"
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
    return RANKS[-(deck_size // len(SUITS)) :]


def deck_of(ranks: range = RANKS) -> list[Card]:
    """Every card of ``ranks``, in order."""
    return [card for rank in ranks for card in COPIES[rank]]
