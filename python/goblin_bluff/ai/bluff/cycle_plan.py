"""The master's plan when the ranks cycle, and so every turn's rank is known in advance."""

from itertools import zip_longest

import numpy as np

from goblin_bluff.ai.bluff.beliefs import PILE, Floats
from goblin_bluff.ai.bluff.insight import Insight
from goblin_bluff.ai.bluff.outlook import lasting, schedule
from goblin_bluff.ai.bluff.player import Intent
from goblin_bluff.ai.bluff.search import HORIZON, Prospect, Search
from goblin_bluff.bluff.order import ranks_coming
from goblin_bluff.cards import Card


class CyclePlan:
    """Made afresh for each decision."""

    def __init__(self, insight: Insight) -> None:
        self._insight = insight
        self._sight = sight = insight.sight
        [self._due] = sight.ranks
        first = sight.race.after(sight.latest.seat)[0]
        self._order = [first, *sight.race.after(first)]
        """The seats still in, from the one that plays next."""
        self._wait = self._order.index(sight.seat)
        self._ranks = schedule(self._due, len(self._order))

    def play(self) -> Intent:
        """The first step of its best way out."""
        hand = self._sight.hand
        now, *later = self._search([None]).plan()
        _, *ranks = ranks_coming(self._due, 0, len(self._order))
        unwanted: list[Card] = []
        for rank, count in zip_longest(ranks, later, fillvalue=0):
            unwanted += hand[rank][count:] if count <= len(hand[rank]) else hand[rank]
        return Intent(self._due, [*hand[self._due], *reversed(unwanted)][:now])

    def chances(self) -> list[float]:
        """Of winning: as things stand, if the latest player takes the pile, and if it does."""
        return self._search([None, self._sight.latest.seat, self._sight.seat]).chances

    def _search(self, takers: list[int | None]) -> Search:
        insight = self._insight
        risk = insight.risk()[self._ranks[self._wait]]
        prospects = [self._prospect(taker) for taker in takers]
        return Search(prospects, risk, insight.pressure(), len(self._order))

    def _prospect(self, taker: int | None) -> Prospect:
        """How things stand, or would if ``taker`` took the pile."""
        where, wait = self._insight.beliefs.where, self._wait
        hands = where[self._order]
        if taker is not None:
            hands[self._order.index(taker)] += where[PILE]
        hands = hands[np.arange(len(hands))[:, None], self._ranks]
        rivals = [place for place in range(len(hands)) if place != wait]
        races = zip(lasting(hands[rivals]), (int(place < wait) for place in rivals), strict=True)
        open_race = np.prod([race[lead : lead + HORIZON] for race, lead in races], axis=0)
        pile = wait + (self._sight.pile if taker is None else 0)
        return Prospect(_whole(hands[wait].sum(axis=1)), pile, open_race)


def _whole(expected: Floats) -> Floats:
    """Whole numbers with the same sum: the largest fractions are rounded up."""
    whole = np.floor(expected + 1e-6)
    whole[np.argsort(whole - expected, kind="stable")[: round(expected.sum() - whole.sum())]] += 1
    return whole
