"""Where each card probably is, as one seat can work it out."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Final

import numpy as np
from numpy.typing import NDArray

from goblin_bluff.cards import PER_RANK, RANKS, Card, Rank, deck_of

Floats = NDArray[np.float64]

PILE: Final = -2
ASIDE: Final = -1
"""The places that follow the seats."""
_CELL: Final = {card: divmod(place, PER_RANK) for place, card in enumerate(deck_of())}
_HOLDINGS: Final = np.array(list(product((False, True), repeat=PER_RANK)))
"""Every set of a rank's copies that a seat may hold."""
_HELD: Final = _HOLDINGS.sum(axis=1)
_DOUBT: Final = 1e-4
"""Kept in every guess, so that a surprise can still be explained."""
HOLDING_BACK: Final = 0.04
"""The chance that a seat keeps a card which it could have played honestly."""
AIMLESS: Final = 0.25
"""The share of false cards that are picked at random, and not for being due latest."""


class Beliefs:
    """``where[place, rank, suit]`` is a probability; ranks count from 0 here."""

    def __init__(self, seat: int, seats: int, aside: int) -> None:
        self._seat = seat
        self._seats = seats
        self.sizes = np.zeros(seats + 2)
        """How many cards each place holds."""
        self.sizes[ASIDE] = aside
        self.where: Floats = np.ones((seats + 2, len(RANKS), PER_RANK))
        self.where[[seat, PILE]] = 0
        self.known_to: Floats = np.zeros((seats, len(RANKS), PER_RANK))
        """The chance that each seat is sure a card is not in this seat's hand."""
        self._before_play = self.where

    def deal(self, seat: int, count: int, cards: Sequence[Card] | None) -> None:
        self.sizes[seat] = count
        self._pin(cards or (), seat)
        if seat == self._seats - 1:
            self._balance()

    def play_own(self, cards: Sequence[Card]) -> None:
        self._move(self._seat, PILE, len(cards))
        self._pin(cards, PILE)

    def play_unseen(
        self,
        seat: int,
        rank: Rank,
        count: int,
        padding: float,
        readiness: float = 1.0,
        coming: Sequence[Rank] = (),
    ) -> float:
        """Follow another seat's play, and return the chance that it is a lie.

        ``readiness`` is the chance that a player with none of the rank would claim it, and
        ``coming`` are the ranks of his later turns, if those are known.
        """
        self._before_play = self.where.copy()
        row = rank - RANKS.start
        false = count - _HELD
        needless = np.maximum(0, count - np.maximum(1, _HELD))
        likelihood = np.where(false < 0, HOLDING_BACK, np.where(needless, padding**needless, 1.0))
        likelihood[false == 0] *= 1 - padding
        likelihood[_HELD == 0] *= readiness
        odds = self._weigh(seat, row, likelihood)
        honest = (odds * np.minimum(1, count / np.maximum(1, _HELD))) @ _HOLDINGS
        self._shed(seat, rank, float(odds @ np.maximum(0, false)), coming)
        self.where[seat, row] = np.maximum(0, self.where[seat, row] - honest)
        self.where[PILE, row] += honest
        self._move(seat, PILE, count)
        self._balance()
        return float(odds @ (false > 0))

    def reveal(self, seat: int, rank: Rank, cards: Sequence[Card]) -> None:
        """Put the cards that were shown in place of the guess at them."""
        if seat != self._seat:
            self.where = self._before_play
            self._pin(cards, PILE)
            self._weigh(seat, rank - RANKS.start, np.where(_HELD, HOLDING_BACK, 1.0))
        for card in cards:
            self.known_to[:, *_CELL[card]] = 1

    def lacks(self, seat: int, rank: Rank) -> None:
        """``seat`` passed its turn, and so probably has none of ``rank``."""
        self._weigh(seat, rank - RANKS.start, np.where(_HELD, HOLDING_BACK, 1.0))
        self._balance()

    def take(self, seat: int, cards: Sequence[Card] | None) -> None:
        """The pile goes to ``seat``, or out of the game if that is ``ASIDE``."""
        if cards is None:
            self.where[seat] += self.where[PILE]
        else:
            self._pin(cards, seat)
            self.known_to[:] = 0
        self.where[PILE] = 0
        self._move(PILE, seat, self.sizes[PILE])
        self._balance()

    def _move(self, source: int, target: int, count: float) -> None:
        self.sizes[source] -= count
        self.sizes[target] += count

    def _pin(self, cards: Iterable[Card], place: int) -> None:
        for card in cards:
            self.where[:, *_CELL[card]] = 0
            self.where[place, *_CELL[card]] = 1

    def _weigh(self, seat: int, row: int, likelihood: Floats) -> Floats:
        """Bayes' rule over the copies of one rank that ``seat`` may hold; returns their odds."""
        prior = self.where[seat, row].clip(0, 1 - _DOUBT)
        odds: Floats = np.where(_HOLDINGS, prior, 1 - prior).prod(axis=1) * likelihood
        odds /= odds.sum()
        held = odds @ _HOLDINGS
        self.where[:, row] *= (1 - held) / (1 - prior)
        self.where[seat, row] = held
        return odds

    def _shed(self, seat: int, rank: Rank, count: float, coming: Sequence[Rank]) -> None:
        """Move ``count`` false cards to the pile, mostly of the ranks that ``seat`` needs last."""
        rows = np.array(coming[::-1] or [other for other in RANKS if other != rank]) - RANKS.start
        hand = self.where[seat, rows]
        held = hand.sum(axis=1) + _DOUBT
        later = held.cumsum() - held
        planned = np.minimum(held, count) * np.exp(-later / max(count, 1.0))
        aimless = AIMLESS if coming else 1.0
        gone = count * (aimless * held / held.sum() + (1 - aimless) * _shares(planned))
        moved = hand * np.minimum(1 - _DOUBT, gone / held)[:, None]
        self.where[seat, rows] -= moved
        self.where[PILE, rows] += moved

    def _balance(self) -> None:
        """Scale by turns until places hold about their sizes, and each card is in one place."""
        where = self.where
        for _ in range(2):
            held = where.sum(axis=(1, 2))
            where *= ((self.sizes + _DOUBT**2) / (held + _DOUBT**2))[:, None, None]
            where /= np.maximum(where.sum(axis=0), np.finfo(float).tiny)
        np.maximum(self.known_to, where[: self._seats], out=self.known_to)


def _shares(weights: Floats) -> Floats:
    total: float = weights.sum()
    return weights / total if total else weights
