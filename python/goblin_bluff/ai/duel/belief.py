"""Where the unseen cards probably are.

For each rank there are only fifteen cases: so many copies in the other King's hand, so many in
the deck, the rest out of play. A belief is a table of their chances, a row for each rank, and
every event is a product with a small matrix. Draws are exact for each row. The rows are tied
together by the size of his hand, and by the one card that he gives up when he lies.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import comb
from typing import Final

import numpy as np
from numpy.typing import NDArray

from goblin_bluff.cards import PER_RANK

Floats = NDArray[np.float64]

CASES: Final = [(held, deck) for held in range(PER_RANK + 1) for deck in range(PER_RANK + 1 - held)]
HELD: Final[Floats] = np.array([held for held, _ in CASES], dtype=float)
_IN_DECK: Final[Floats] = np.array([deck for _, deck in CASES], dtype=float)
_NONE, _ONE, _SPARE = (HELD == 0) * 1.0, (HELD == 1) * 1.0, (HELD > 1) * 1.0
_SOME: Final[Floats] = 1 - _NONE
_ALL: Final[Floats] = np.ones((len(CASES), 1))

TIDINESS: Final = 0.95
"""How often a liar with two of a rank is taken to throw one of those."""
_DOUBT: Final = 0.005
"""No choice of the other King's is taken to be less likely than this."""
_TINY: Final = 1e-12


def _shift(held: int, deck: int) -> Floats:
    """The matrix that adds so many copies to his hand and to the deck."""
    return np.array([[(h + held, d + deck) == case for case in CASES] for h, d in CASES], float)


_LEAVES_HAND: Final = _shift(-1, 0)
_LEAVES_DECK: Final = _IN_DECK[:, None] * _shift(0, -1)


@cache
def _missed(deck: int) -> Floats:
    """By case, the chance that a card drawn from ``deck`` cards is of another rank."""
    return np.maximum(1 - _IN_DECK / deck, 0)


@cache
def _his_draw(deck: int) -> Floats:
    return np.diag(_missed(deck)) + (1 - _missed(deck))[:, None] * _shift(1, -1)


@lru_cache(maxsize=4096)
def _scattered(hand: int, deck: int, gone: int) -> Floats:
    """By copies in one's own hand, the cases when the rest may be anywhere in those places."""
    ways = np.array(
        [
            [
                comb(hand, h) * comb(deck, d) * comb(gone, rest) if rest >= 0 else 0
                for h, d in CASES
                for rest in [PER_RANK - own - h - d]
            ]
            for own in range(PER_RANK + 1)
        ],
        dtype=float,
    )
    return _normalised(ways)


def _normalised(table: Floats) -> Floats:
    table = table + _TINY
    return table / (table @ _ALL)


class Belief:
    """Ranks are given as rows, counted from the deck's lowest."""

    def __init__(self, own: Sequence[int], hand: int, deck: int) -> None:
        """After a shuffle: ``own`` copies of each rank here, the rest in his hand or the deck."""
        self.table = _scattered(hand, deck, 0)[list(own)]
        self._hand = hand

    def __copy__(self) -> "Belief":
        twin = object.__new__(Belief)
        twin.table, twin._hand = self.table.copy(), self._hand
        return twin

    def lacks(self, row: int) -> float:
        """The chance that he holds no card of that rank."""
        return float(self.table[row] @ _NONE)

    def holds(self) -> Floats:
        """For each rank, the chance that he holds a card of it."""
        return self.table @ _SOME

    def weigh(self, row: int, likelihood: Floats) -> None:
        """Take in something that he did, given its chance in each case of one rank."""
        weighed = self.table[row] * likelihood
        self.table[row] = weighed / weighed.sum()

    def i_draw(self, row: int | None, deck: int) -> None:
        """From ``deck`` cards. The Reset Card has no row."""
        table = self.table * _missed(deck)
        if row is not None:
            table[row] = self.table[row] @ _LEAVES_DECK
        self.table = _normalised(table)

    def he_draws(self, deck: int) -> None:
        self.table = self.table @ _his_draw(deck)

    def he_must_claim(self, row: int, own_rate: float) -> None:
        """A claim is copied from his own hand at ``own_rate``, so it hints at what he holds."""
        by_chance = max(1 - own_rate, _DOUBT) / len(self.table)
        self.weigh(row, by_chance + HELD * (own_rate / (self._hand + 1)))

    def he_is_believed(self, claim: int, bluff: float, picks: Floats | None = None) -> None:
        """``bluff`` is the chance that he would lie although he held the rank.

        ``picks`` gives, for each rank, the chance that he would lie with it if he held it.
        Without it he is taken to lie with what he will miss least.
        """
        lie = bluff + (1 - bluff) * self.lacks(claim)
        leaving = self.table * (self._thrown(claim, picks) * lie)
        leaving[claim] = self.table[claim] * (1 - _NONE) * (1 - bluff)
        self._settle(self.table - leaving + leaving @ _LEAVES_HAND)

    def he_is_shown(self, claim: int, row: int, bluff: float, picks: Floats | None = None) -> None:
        """The card that he played for ``claim`` is seen to be of ``row``."""
        if row == claim:
            table = self.table.copy()
            table[row] = self.table[row] @ _LEAVES_HAND
        else:
            thrown = self._thrown(claim, picks)
            table = self.table * (1 - thrown)
            table[row] = (self.table[row] * thrown[row]) @ _LEAVES_HAND
            table[claim] = self.table[claim] * np.maximum(_NONE, max(bluff, _DOUBT))
        self._settle(_normalised(table))

    def he_holds(self, row: int) -> None:
        """A card of that rank is seen in his hand."""
        self.weigh(row, np.maximum(_SOME, _DOUBT))

    def he_throws_away(self, count: int) -> None:
        """So many cards leave his hand unseen."""
        for left in range(count):
            leaving = self.table * np.minimum(HELD / (self._hand + 1 - left), 1)
            self.table = _normalised(self.table - leaving + leaving @ _LEAVES_HAND)

    def rule_out(self, row: int) -> None:
        """Every copy of that rank is seen to be out of play."""
        self.table[row] = [case == (0, 0) for case in CASES]

    def refill(self, own: Sequence[int]) -> None:
        """The discard becomes the deck, so each copy that is in neither hand is there."""
        same_hand = HELD[:, None] == HELD
        all_in_play = PER_RANK - np.array(own)[:, None] == HELD + _IN_DECK
        self.table = _normalised((self.table @ same_hand) * all_in_play)

    def fade(self, memory: float, own: Sequence[int], deck: int, discard: int) -> None:
        """Slip towards the belief of someone who knows only his ``own`` hand."""
        blank = _scattered(self._hand, deck, discard)[list(own)]
        self.table = memory * self.table + (1 - memory) * blank

    def _thrown(self, claim: int, picks: Floats | None) -> Floats:
        """By rank and case, the chance that a lie is told with a card of that rank."""
        if picks is not None:
            return np.maximum(picks, _DOUBT)[:, None] * _SOME
        singles, spares = self.table @ _ONE, self.table @ _SPARE
        singles[claim] = spares[claim] = 0
        single_ranks, spare_ranks = singles.sum() + _TINY, spares.sum() + _TINY
        at_random = 1 - single_ranks / (single_ranks + 2 * spare_ranks)
        # Pairs crowd each other out of a hand, so the chance of one lies between these bounds.
        any_pair = (1 - (1 - spares).prod() + 2 * min(spare_ranks, 1)) / 3
        from_spares = TIDINESS * any_pair + (1 - TIDINESS) * at_random
        single = min(max((1 - from_spares) / single_ranks, _DOUBT), 1 - _DOUBT)
        spare = min(max(from_spares / spare_ranks, _DOUBT), 1 - _DOUBT)
        return np.broadcast_to(single * _ONE + spare * _SPARE, self.table.shape)

    def _settle(self, table: Floats) -> None:
        """Tilt every row alike, by one Newton step, so that his hand adds up to its size."""
        means = table @ HELD
        variance = (table @ (HELD * HELD)).sum() - means @ means
        tilt = min(max((self._hand - means.sum()) / (variance + _DOUBT), -1), 1)
        self.table = _normalised(table * np.exp(tilt * HELD))
