"""All that the master works out: where the cards probably are, and how the others behave."""

from collections.abc import Sequence
from math import prod
from typing import Final

from goblin_bluff.ai.bluff.beliefs import ASIDE, Beliefs, Floats
from goblin_bluff.ai.bluff.doubt import readiness_to_lie
from goblin_bluff.ai.bluff.outlook import exposure
from goblin_bluff.ai.bluff.reading import NEARLY_OUT, Habits, Rate
from goblin_bluff.ai.bluff.sight import Sight
from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import ranks_coming
from goblin_bluff.cards import RANK_OF, RANKS
from goblin_bluff.game import Event

PROBABLY_TRUE: Final = 0.3
"""A claim less likely than this to be a lie says something of those who call it."""
TRUST: Final = 3.0
"""How many unpunished lies it takes for granted."""


class Insight:
    """It must hear each event just after its ``sight`` has."""

    beliefs: Beliefs

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.suspicion = 0.0
        """The chance that the latest play is a lie."""
        self._rivals: dict[int, Habits] = {}
        self._seen_through = Rate(0, TRUST)
        """How often its own lies are called, beyond what the cards and habits would explain."""

    def observe(self, event: Event) -> None:
        seat = self.sight.seat
        match event:
            case events.CardsPlayed(cards=None):
                self.suspicion = self._follow(event)
            case events.CardsPlayed():
                cards = event.cards or ()
                self.suspicion = float(any(RANK_OF[card] != event.rank for card in cards))
                self.beliefs.play_own(cards)
            case events.ClaimPassed():
                self._read_calls(())
            case events.ClaimCalled():
                self._read_calls(event.callers)
            case events.CardsRevealed():
                self.beliefs.reveal(event.seat, event.rank, event.cards)
                if event.seat != seat:
                    self._rivals[event.seat].padding.note(event.lie and len(event.cards) > 1)
            case events.PileTaken():
                self.beliefs.take(event.seat, event.cards)
            case events.TurnPassed() if event.seat != seat:
                self.beliefs.lacks(event.seat, self.sight.latest.rank)
            case events.PileCleared():
                self.beliefs.take(ASIDE, None)
            case events.WentOut():
                self._rivals.pop(event.seat, None)
            case events.HandDealt():
                self.beliefs.deal(event.seat, event.count, event.cards)
            case events.BluffStarted():
                self.beliefs = Beliefs(seat, event.seats, event.aside)
                self._rivals = {rival: Habits() for rival in self.sight.rivals}

    def risk(self) -> Floats:
        """The chance that a lie of its own is called, by rank and by cards claimed less one."""
        return 1 - (1 - self._foreseen_risk()) * (1 - float(self._seen_through))

    def pressure(self) -> float:
        """The added chance of a call when it is nearly out."""
        return 1 - prod(1 - float(habits.pressure) for habits in self._rivals.values())

    def _follow(self, play: events.CardsPlayed) -> float:
        sight = self.sight
        cycle = ranks_coming(play.rank, 0, len(sight.counts) - len(sight.race.out))
        return self.beliefs.play_unseen(
            play.seat,
            play.rank,
            play.count,
            padding=float(self._rivals[play.seat].padding),
            readiness=readiness_to_lie(sight),
            coming=cycle[1:] if sight.rule.foreseeable else (),
        )

    def _read_calls(self, callers: Sequence[int]) -> None:
        play = self.sight.latest
        if play.left and play.seat == self.sight.seat and self.suspicion:
            foreseen = self._foreseen_risk()[play.rank - RANKS.start, play.count - 1]
            self._seen_through.note(bool(callers), explained=float(foreseen))
        elif play.left and self.suspicion < PROBABLY_TRUE:
            for seat, habits in self._rivals.items():
                if seat != play.seat:
                    rate = habits.pressure if play.left <= NEARLY_OUT else habits.hunch
                    rate.note(seat in callers)

    def _foreseen_risk(self) -> Floats:
        unproved = 1 - exposure(self.beliefs.known_to[list(self._rivals)])
        return 1 - unproved * prod(1 - float(habits.hunch) for habits in self._rivals.values())
