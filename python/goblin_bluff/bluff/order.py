"""The order of cards in a hand, and of the ranks that fall due."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final

from goblin_bluff.cards import RANK_OF, RANKS, Card, Rank, deck_of

_PLACE: Final = {card: place for place, card in enumerate(deck_of())}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """``cards`` by rank and suit, which hides the order they came in."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def rank_after(rank: Rank, plays: int = 1) -> Rank:
    """The rank that is due ``plays`` after ``rank``. Two follows Ace."""
    return RANKS[(rank - RANKS.start + plays) % len(RANKS)]


@cache
def ranks_coming(rank: Rank, wait: int, seats: int, turns: int = len(RANKS)) -> tuple[Rank, ...]:
    """The ranks of a seat's next ``turns``, the first of them ``wait`` plays after ``rank``.

    Thirteen is prime, so at any table a seat meets every rank once in thirteen turns.
    """
    return tuple(rank_after(rank, wait + turn * seats) for turn in range(turns))


def best_claim(cards: Sequence[Card], ranks: Sequence[Rank]) -> Rank:
    """The one of ``ranks`` that most of ``cards`` are; the earliest of equals."""
    return max(ranks, key=[RANK_OF[card] for card in cards].count)
