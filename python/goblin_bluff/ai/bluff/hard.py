"""The level that plans by rule of thumb and remembers what is certain."""

from collections.abc import Sequence
from random import Random
from typing import Final

from goblin_bluff.ai.bluff.novices import WHIM
from goblin_bluff.ai.bluff.player import BluffBot
from goblin_bluff.ai.bluff.reading import NEARLY_OUT
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import ranks_coming
from goblin_bluff.cards import COPIES, RANK_OF, Card, Rank
from goblin_bluff.game import Event

PILE: Final = -1
"""A place where a card may be, beside the seats."""
MOST_PADDED: Final = 1
PADDING: Final = 0.08
"""The chance of slipping one more card into a small play."""
PADDING_TO_END: Final = 0.9
"""The same, when it makes the last play an honest one."""
PRESSURE: Final = 0.5
"""The chance of calling a seat that is nearly out, on a lone card that it may hold one copy of."""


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
        if len(cards) <= MOST_PADDED and len(spare) > 1:
            saves_the_ending = _ends_true(spare[:-1], coming) and not _ends_true(spare, coming)
            if luck.random() < (PADDING_TO_END if saves_the_ending else PADDING):
                cards.append(spare.pop())
        return cards

    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        possible = sum(
            card not in self._places or play.seat in self._places[card]
            for card in COPIES[play.rank]
        )
        if play.count > possible or not play.left:
            return True
        if play.left <= NEARLY_OUT and play.count == 1:
            return luck.random() < PRESSURE / possible
        return luck.random() < WHIM


def _ends_true(cards: Sequence[Card], coming: Sequence[Rank]) -> bool:
    """Whether the last play is honest if each later turn takes its own rank, or the latest card."""
    ranks = [RANK_OF[card] for card in cards]
    for due in coming[1:]:
        honest = due in ranks
        ranks = [rank for rank in ranks if rank != due] if honest else ranks[:-1]
        if not ranks:
            return honest
    return False
