"""A particle filter over the hidden cards: the slow yardstick for the duellists' own belief.

Each particle is a whole guess, the other King's hand and the deck, as counts by rank. It takes
him to play as the habits do, so against a habit it comes close to the best possible reading.
"""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from goblin_bluff.ai.duel.sight import Sight
from goblin_bluff.cards import PER_RANK, RANK_OF, RESET
from goblin_bluff.duel import events
from goblin_bluff.game import Event

Counts = NDArray[np.int64]

_UNTIDY: Final = 0.05
"""How often he is allowed to lie with any card, which keeps surprised particles alive."""


class ParticleFilter:
    _hands: Counts
    _decks: Counts

    def __init__(self, seat: int, size: int, seed: int) -> None:
        self._sight = Sight(seat)
        self._size = size
        self._each = np.arange(size)
        self._random = np.random.default_rng(seed)

    def lie(self) -> float:
        """The chance that he lacks the rank that he now claims."""
        return float(np.mean(self._hands[:, self._column(self._sight.claim)] == 0))

    def observe(self, event: Event) -> None:
        sight = self._sight
        sight.observe(event)
        match event:
            case events.HandDealt(cards=tuple()):
                self._deal()
            case events.ResetPlayed() | events.DeckRefilled():
                self._decks = self._unseen() - self._hands
            case events.CardDrawn(card=str(card)) if card != RESET:
                column = self._column(RANK_OF[card])
                if self._resample(self._decks[:, column]):
                    self._decks[:, column] -= 1
            case events.CardPlaced() if event.seat != sight.seat:
                # Only now is it certain that what he last drew was not the Reset Card.
                self._draw()
                rate = 1 / sight.rules.own_claim_one_in
                held = self._hands[:, self._column(event.rank)]
                self._resample((1 - rate) / len(sight.ranks) + rate * held / (sight.rules.hand + 1))
            case events.ClaimBelieved() if event.seat == sight.seat:
                self._hands[self._each, self._pick(self._plays())] -= 1
            case events.CardRevealed() if event.seat != sight.seat:
                column = self._column(RANK_OF[event.card])
                if self._resample(self._plays()[:, column]):
                    self._hands[:, column] -= 1

    def _column(self, rank: int) -> int:
        return rank - self._sight.ranks.start

    def _unseen(self) -> Counts:
        return np.array([PER_RANK - self._sight.known(rank).total for rank in self._sight.ranks])

    def _deal(self, cards: int | None = None) -> None:
        """Guess afresh, from nothing but the copies that this seat has seen."""
        sight, unseen = self._sight, self._unseen()
        pool = np.repeat(np.arange(len(unseen)), unseen)
        shuffled = self._random.permuted(np.tile(pool, (self._size, 1)), axis=1)
        places = shuffled[:, :, None] == np.arange(len(unseen))
        hand = sight.rules.hand if cards is None else cards
        self._hands = places[:, :hand].sum(axis=1)
        self._decks = places[:, hand : hand + sight.deck].sum(axis=1)

    def _draw(self) -> None:
        if not self._decks.sum(axis=1).all():
            self._deal(self._sight.rules.hand + 1)
            return
        drawn = self._pick(self._decks)
        self._decks[self._each, drawn] -= 1
        self._hands[self._each, drawn] += 1

    def _plays(self) -> NDArray[np.float64]:
        """For each particle, the chance that he plays each rank."""
        hands, claim = self._hands, self._column(self._sight.claim)
        most = hands == hands.max(axis=1, keepdims=True)
        plays: NDArray[np.float64] = (1 - _UNTIDY) * most / most.sum(axis=1, keepdims=True)
        plays += _UNTIDY * hands / hands.sum(axis=1, keepdims=True)
        plays[hands[:, claim] > 0] = np.eye(hands.shape[1])[claim]
        return plays

    def _pick(self, weights: Counts | NDArray[np.float64]) -> Counts:
        """A column for each row of ``weights``."""
        totals = weights.cumsum(axis=1)
        picked: Counts = (totals <= self._random.random((self._size, 1)) * totals[:, -1:]).sum(
            axis=1
        )
        return picked

    def _resample(self, weights: Counts | NDArray[np.float64]) -> bool:
        """Keep particles in proportion to ``weights``. If none survives, deal anew and say no."""
        totals = np.cumsum(weights)
        if totals[-1] <= 0:
            self._deal()
            return False
        marks = (self._each + self._random.random()) * (totals[-1] / self._size)
        kept = np.minimum(np.searchsorted(totals, marks, side="right"), self._size - 1)
        self._hands, self._decks = self._hands[kept], self._decks[kept]
        return True
