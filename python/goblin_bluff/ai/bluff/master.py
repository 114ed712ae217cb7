"""The level that weighs every card and searches for its way out."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import prod
from random import Random
from typing import Final

import numpy as np

from goblin_bluff.ai.bluff.beliefs import PILE, Beliefs, Floats
from goblin_bluff.ai.bluff.outlook import exposure, lasting, schedule
from goblin_bluff.ai.bluff.player import RARE_WHIM, BluffBot
from goblin_bluff.ai.bluff.reading import NEARLY_OUT, Habits, Rate
from goblin_bluff.ai.bluff.search import HORIZON, Prospect, Search
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import ranks_coming
from goblin_bluff.cards import RANK_OF, RANKS, Card
from goblin_bluff.game import Event

PROBABLY_TRUE: Final = 0.3
"""A claim less likely than this to be a lie says something of those who call it."""
CHEAP_PILE: Final = 4
MARGIN: Final = 0.15
"""The share by which a call must raise the chance of winning. Less makes for endless games."""
TRUST: Final = 3.0
"""How many unpunished lies it takes for granted."""
FREE_RIDE: Final = 0.2
"""The chance that any one other seat calls a lie, and spares this one the risk."""


@dataclass(frozen=True)
class Call:
    """The chance of a lie, and the share by which a call changes the caller's chance of winning."""

    lie: float
    if_right: float
    if_wrong: float

    @property
    def gain(self) -> float:
        return self.lie * self.if_right + (1 - self.lie) * self.if_wrong


class Master(BluffBot):
    """Plays the first step of its best way out, and calls when that betters its own chances."""

    _beliefs: Beliefs

    def __init__(self, seat: int, seed: int) -> None:
        super().__init__(seat, seed)
        self._rivals: dict[int, Habits] = {}
        self._suspicion = 0.0
        """The chance that the latest play is a lie."""
        self._seen_through = Rate(0, TRUST)
        """How often its own lies are called, beyond what the cards and habits would explain."""

    def observe(self, event: Event) -> None:
        super().observe(event)
        match event:
            case events.CardsPlayed(cards=None):
                padding = float(self._rivals[event.seat].padding)
                self._suspicion = self._beliefs.play_unseen(
                    event.seat, event.rank, event.count, padding
                )
            case events.CardsPlayed():
                cards = event.cards or ()
                self._suspicion = float(any(RANK_OF[card] != event.rank for card in cards))
                self._beliefs.play_own(cards)
            case events.ClaimPassed():
                self._read_calls(())
            case events.ClaimCalled():
                self._read_calls(event.callers)
            case events.CardsRevealed():
                self._beliefs.reveal(event.seat, event.rank, event.cards)
                if event.seat != self.seat:
                    self._rivals[event.seat].padding.note(event.lie and len(event.cards) > 1)
            case events.PileTaken():
                self._beliefs.take(event.seat, event.cards)
            case events.HandDealt():
                self._beliefs.deal(event.seat, event.count, event.cards)
            case events.BluffStarted():
                self._beliefs = Beliefs(self.seat, event.seats, event.aside)
                self._rivals = {seat: Habits() for seat in range(event.seats) if seat != self.seat}

    def way_out(self) -> list[int]:
        """How many cards it means to put down on each of its turns, starting with this one."""
        return self._search([self._prospect()]).plan()

    def weigh_call(self) -> Call:
        """What a call of the latest play stands to win and lose."""
        takers = None, self.latest.seat, self.seat
        passing, right, wrong = self._search([self._prospect(each) for each in takers]).chances
        alone = (1 - FREE_RIDE) ** (len(self._rivals) - 1)
        return Call(self._suspicion, alone * (right / passing - 1), wrong / passing - 1)

    def choose_cards(self, luck: Random) -> Sequence[Card]:
        now, *later = self.way_out()
        _, *ranks = ranks_coming(self.due, 0, len(self.counts))
        unwanted: list[Card] = []
        for rank, count in zip_longest(ranks, later, fillvalue=0):
            cards = self.hand[rank]
            unwanted += cards[count:] if count <= len(cards) else cards
        return [*self.hand[self.due], *reversed(unwanted)][:now]

    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        if not play.left or luck.random() < RARE_WHIM:
            return True
        if self._suspicion < PROBABLY_TRUE and play.pile > CHEAP_PILE:
            return False
        return self.weigh_call().gain > MARGIN

    def _read_calls(self, callers: Sequence[int]) -> None:
        play = self.latest
        if play.left and play.seat == self.seat and self._suspicion:
            foreseen = self._risk()[play.rank - RANKS.start, play.count - 1]
            self._seen_through.note(bool(callers), explained=float(foreseen))
        elif play.left and self._suspicion < PROBABLY_TRUE:
            for seat, habits in self._rivals.items():
                if seat != play.seat:
                    rate = habits.pressure if play.left <= NEARLY_OUT else habits.hunch
                    rate.note(seat in callers)

    def _prospect(self, taker: int | None = None) -> Prospect:
        """How things stand, or would if ``taker`` took the pile."""
        seats, rivals = len(self.counts), list(self._rivals)
        ranks = schedule(self.due, self.turn, seats)
        hands = self._beliefs.where[:seats].copy()
        if taker is not None:
            hands[taker] += self._beliefs.where[PILE]
        hands = hands[np.arange(seats)[:, None], ranks]
        wait = (self.seat - self.turn) % seats
        ahead = [int((rival - self.turn) % seats < wait) for rival in rivals]
        races = zip(lasting(hands[rivals]), ahead, strict=True)
        open_race = np.prod([race[lead : lead + HORIZON] for race, lead in races], axis=0)
        pile = wait + (self.pile if taker is None else 0)
        return Prospect(_whole(hands[self.seat].sum(axis=1)), pile, open_race)

    def _risk(self) -> Floats:
        """The chance that a lie is called, by rank and by cards claimed less one."""
        unproved = 1 - exposure(self._beliefs.known_to[list(self._rivals)])
        return 1 - unproved * prod(1 - float(habits.hunch) for habits in self._rivals.values())

    def _search(self, prospects: list[Prospect]) -> Search:
        seats, habits = len(self.counts), self._rivals.values()
        risk = 1 - (1 - self._risk()) * (1 - float(self._seen_through))
        pressure = 1 - prod(1 - float(each.pressure) for each in habits)
        ranks = schedule(self.due, self.turn, seats)[self.seat]
        return Search(prospects, risk[ranks], pressure, seats)


def _whole(expected: Floats) -> Floats:
    """Whole numbers with the same sum: the largest fractions are rounded up."""
    whole = np.floor(expected + 1e-6)
    whole[np.argsort(whole - expected, kind="stable")[: round(expected.sum() - whole.sum())]] += 1
    return whole
