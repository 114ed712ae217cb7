"""Counting cards: everywhere that each card a player has seen may be now."""

from typing import Final

from goblin_bluff.bluff import events
from goblin_bluff.cards import COPIES, Card, Rank
from goblin_bluff.game import Event

PILE: Final = -1
"""A place where a card may be, beside the seats."""


class Memory:
    """It holds only what is certain."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._places: dict[Card, set[int]] = {}

    def observe(self, event: Event) -> None:
        match event:
            case events.CardsPlayed(cards=None):
                for places in self._places.values():
                    if event.seat in places:
                        places.add(PILE)
            case events.CardsPlayed() | events.CardsRevealed():
                self._places.update({card: {PILE} for card in event.cards or ()})
            case events.PileTaken() | events.HandDealt():
                self._lift_pile(None if event.seat == self._seat else event.seat)
                self._places.update({card: {self._seat} for card in event.cards or ()})
            case events.PileCleared():
                self._lift_pile(None)

    def followed(self, seat: int, rank: Rank) -> int:
        """How many copies of ``rank`` it has seen that may now be with ``seat``."""
        return sum(seat in self._places.get(card, ()) for card in COPIES[rank])

    def could_hold(self, seat: int, rank: Rank) -> int:
        """The most copies of ``rank`` that ``seat`` may have, or may just have played."""
        return self.followed(seat, rank) + sum(card not in self._places for card in COPIES[rank])

    def _lift_pile(self, taker: int | None) -> None:
        for places in self._places.values():
            if PILE in places:
                places.remove(PILE)
                if taker is not None:
                    places.add(taker)
