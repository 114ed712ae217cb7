"""The master's plan when players name their ranks, and so no turn can be foreseen.

A hand is then as far from going out as it has different ranks, since a rank goes down in one
play. Each choice is tried one step ahead, and the one that leaves the best chance is taken.
"""

from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from goblin_bluff.ai.bluff.beliefs import PILE, Floats
from goblin_bluff.ai.bluff.insight import Insight
from goblin_bluff.ai.bluff.player import Intent
from goblin_bluff.ai.bluff.reading import NEARLY_OUT
from goblin_bluff.bluff import MOST_PLAYED
from goblin_bluff.cards import RANK_OF, RANKS, Card

CARD_COST: Final = 0.1
"""What each card adds to a hand's distance, in ranks."""
LAST_STEP: Final = 2.0
"""Added to every distance, since even one rank must wait for its chance."""
STEEPNESS: Final = 3.0
"""A hand's share of the wins goes as its distance to the minus this power."""
LEAD: Final = 0.7
"""What leading a round takes off a distance, where the winner of a call leads."""


class FreePlan:
    """Made afresh for each decision."""

    def __init__(self, insight: Insight) -> None:
        self._insight = insight
        self._sight = sight = insight.sight
        self._where = insight.beliefs.where
        self._lead = LEAD * sight.rule.winner_leads
        self._distances = {seat: _distance(self._where[seat]) for seat in sight.rivals}
        self._held = np.array([len(cards) for cards in sight.hand.values()])
        self._with_pile = _distance(self._where[sight.seat] + self._where[PILE])

    def play(self) -> Intent:
        risk, pressure = self._insight.risk(), self._insight.pressure()
        if_caught = self._chance(self._with_pile + self._lead)

        def worth(intent: Intent) -> float:
            rank, cards = intent
            left = self._sight.counts[self._sight.seat] - len(cards)
            chance = self._chance(self._distance_without(cards)) if left else 1.0
            if all(RANK_OF[card] == rank for card in cards):
                return chance
            called = float(risk[rank - RANKS.start, len(cards) - 1])
            if left <= NEARLY_OUT:
                called = 1 - (1 - called) * (1 - pressure) * (left > 0)
            return called * if_caught + (1 - called) * chance

        return max(self._intents(), key=worth)

    def chances(self) -> list[float]:
        """Of winning: as things stand, if the latest player takes the pile, and if it does."""
        player, own = self._sight.latest.seat, self._distance_without(())
        caught = {player: _distance(self._where[player] + self._where[PILE])}
        cleared = {player: self._distances[player] - self._lead}
        return [
            self._chance(own),
            self._chance(own - self._lead, caught),
            self._chance(self._with_pile, cleared),
        ]

    def _intents(self) -> Iterator[Intent]:
        """Passing, and each rank's true cards with more and more of the loneliest others."""
        sight = self._sight
        if sight.may_pass:
            yield Intent(sight.ranks[0])
        for rank in sight.ranks:
            true = sight.hand[rank]
            spare = sorted(sight.cards(but=rank), key=lambda card: len(sight.hand[RANK_OF[card]]))
            for added in range(not true, min(MOST_PLAYED - len(true), len(spare)) + 1):
                yield Intent(rank, [*true, *spare[:added]])

    def _distance_without(self, cards: Sequence[Card]) -> float:
        held = self._held.tolist()
        for card in cards:
            held[RANK_OF[card] - RANKS.start] -= 1
        return float(LAST_STEP + sum(map(bool, held)) + CARD_COST * sum(held))

    def _chance(self, own: float, changed: dict[int, float] | None = None) -> float:
        distances = self._distances | (changed or {})
        return 1 / (1 + sum(float((own / other) ** STEEPNESS) for other in distances.values()))


def _distance(hand: Floats) -> float:
    """``hand[rank, suit]`` is the chance of holding that card."""
    ranks = (1 - (1 - hand.clip(0, 1)).prod(axis=1)).sum()
    return float(LAST_STEP + ranks + CARD_COST * hand.sum())
