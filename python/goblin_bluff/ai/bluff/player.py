"""What every computer player of Bluff keeps track of: no more than is on the table."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Final

from goblin_bluff.ai.bot import Bot
from goblin_bluff.bluff import CALL, PASS, PLAY, events
from goblin_bluff.bluff.order import rank_after
from goblin_bluff.cards import RANK_OF, RANKS, Card, Rank
from goblin_bluff.game import Decision, Event, Move

WHIM: Final = 0.02
RARE_WHIM: Final = 0.004
"""Chances of a call for no reason, which keeps a table of bots from going round in circles."""


class BluffBot(Bot):
    """Follows its hand, the seats' counts and the latest play, and leaves two choices open."""

    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self.hand: dict[Rank, list[Card]] = {rank: [] for rank in RANKS}
        self.counts: list[int] = []
        self.pile = 0
        self.turn = 0
        """The seat that plays next."""
        self.due: Rank = RANKS.start
        """The rank of the next play."""
        self.latest = events.CardsPlayed(seat, self.due, 0, 0, 0)

    @abstractmethod
    def choose_cards(self, luck: Random) -> Sequence[Card]:
        """One to four cards to play as the due rank."""

    @abstractmethod
    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        """Whether to call ``play``."""

    def observe(self, event: Event) -> None:
        match event:
            case events.CardsPlayed():
                self.latest = event
                self.counts[event.seat] = event.left
                self.pile = event.pile
                self.turn = (event.seat + 1) % len(self.counts)
                self.due = rank_after(event.rank)
                for card in event.cards or ():
                    self.hand[RANK_OF[card]].remove(card)
            case events.PileTaken() | events.HandDealt():
                self.counts[event.seat] += event.count
                self.pile = 0
                for card in event.cards or ():
                    self.hand[RANK_OF[card]].append(card)
            case events.BluffStarted():
                self.counts = [0] * event.seats
                self.turn, self.due = event.starter, event.rank

    def decide(self, decision: Decision) -> Move:
        luck = self.luck(decision)
        if decision.kind == PLAY:
            return decision.answer(*self.choose_cards(luck))
        return decision.answer(CALL if self.calls(self.latest, luck) else PASS)

    def off_rank(self) -> list[Card]:
        """The cards in hand that would make the next play a lie."""
        return [card for rank, cards in self.hand.items() if rank != self.due for card in cards]
