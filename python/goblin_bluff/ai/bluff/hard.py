"""The level that plans by rule of thumb and remembers what is certain."""

from collections.abc import Sequence
from random import Random
from typing import Final

from goblin_bluff.ai.bluff.novices import WHIM
from goblin_bluff.ai.bluff.player import BluffBot
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import ranks_coming
from goblin_bluff.cards import COPIES, RANK_OF, Card
from goblin_bluff.game import Event

PILE: Final = -1
"""A place where a card may be, beside the seats."""
PADDING: Final = 0.3
"""The chance of slipping a second card under a single one."""
NEARLY_OUT: Final = 2
PRESSURE: Final = 0.5
"""The chance of calling a seat that is nearly out, if the claim needs every copy it may hold."""


class Hard(BluffBot):
    """Sheds the ranks due latest, follows the cards it has seen, and presses the leader."""

    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self._places: dict[Card, set[int]] = {}
        """Everywhere that each card it has seen may be now."""

    def observe(self, event: Event) -> None:
        super().observe(event)
        match event:
            case events.CardsPlayed(cards=None):
                for places in self._places.values():
                    if event.seat in places:
                        places.add(PILE)
            case events.CardsPlayed() | events.CardsRevealed():
                self._places.update({card: {PILE} for card in event.cards or ()})
            case events.PileTaken() | events.HandDealt():
                for places in self._places.values():
                    if PILE in places:
                        places.remove(PILE)
                        if event.seat != self.seat:
                            places.add(event.seat)
                self._places.update({card: {self.seat} for card in event.cards or ()})

    def choose_cards(self, luck: Random) -> Sequence[Card]:
        coming = ranks_coming(self.due, 0, len(self.counts))
        spare = sorted(self.off_rank(), key=lambda card: coming.index(RANK_OF[card]))
        cards = list(self.hand[self.due]) or [spare.pop()]
        if len(cards) == 1 and len(spare) > NEARLY_OUT and luck.random() < PADDING:
            cards.append(spare.pop())
        return cards

    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        possible = sum(
            card not in self._places or play.seat in self._places[card]
            for card in COPIES[play.rank]
        )
        if play.count > possible or not play.left:
            return True
        if play.left <= NEARLY_OUT:
            return luck.random() < PRESSURE * play.count / possible
        return luck.random() < WHIM
