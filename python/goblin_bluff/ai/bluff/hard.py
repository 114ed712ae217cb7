"""The level that plans by rule of thumb and remembers what is certain."""

from collections.abc import Sequence
from random import Random
from typing import Final

from goblin_bluff.ai.bluff.player import RARE_WHIM, BluffBot
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import rank_after, ranks_coming
from goblin_bluff.cards import COPIES, RANK_OF, Card, Rank
from goblin_bluff.game import Event

PILE: Final = -1
"""A place where a card may be, beside the seats."""
PADDING: Final = 0.05
"""The chance of slipping a second card under a single one, when the ending does not need it."""
PRESSURE: Final = 0.5
"""The chance of calling a doubtful claim by a seat that may go out on its next turn."""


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
        honest = self.hand[self.due]
        spare = sorted(self.off_rank(), key=lambda card: coming.index(RANK_OF[card]))
        plays = [honest[:count] for count in range(len(honest), 0, -1)]
        plays = plays or [[card] for card in reversed(spare)]
        others = [card for card in spare if card not in plays[0]]
        if len(plays[0]) == 1 and len(others) > 1:
            plays.insert(0 if luck.random() < PADDING else len(plays), [*plays[0], others[-1]])
        for cards in plays:
            if _ends_true([card for card in spare + honest if card not in cards], coming):
                return cards
        return plays[0]

    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        copies = COPIES[play.rank]
        unseen = sum(card not in self._places for card in copies)
        followed = self._followed(play.seat, play.rank)
        if play.count > unseen + followed or not play.left:
            return True
        next_due = rank_after(play.rank, len(self.counts))
        about_to_go_out = play.left <= self._followed(play.seat, next_due)
        if about_to_go_out and play.count > followed:
            return luck.random() < PRESSURE
        return luck.random() < RARE_WHIM

    def _followed(self, seat: int, rank: Rank) -> int:
        """How many copies of ``rank`` it has seen that may now be with ``seat``."""
        return sum(seat in self._places.get(card, ()) for card in COPIES[rank])


def _ends_true(cards: Sequence[Card], coming: Sequence[Rank]) -> bool:
    """Whether the last play is honest if each later turn takes its own rank, or the latest card."""
    ranks = [RANK_OF[card] for card in cards]
    for due in coming[1:]:
        honest = due in ranks
        ranks = [rank for rank in ranks if rank != due] if honest else ranks[:-1]
        if not ranks:
            return honest
    return False
