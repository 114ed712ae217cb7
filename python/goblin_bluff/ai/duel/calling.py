"""A model of when the other King calls: a weighted set of styles in which he might be deciding.

Knowing the style pays twice. It says which lies will pass, and it makes each of his calls a clue
to his hand: a King who calls on the strength of his own cards shows what he holds.
"""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import numpy as np

from goblin_bluff.ai.duel.belief import HELD, Floats
from goblin_bluff.cards import PER_RANK


class Situation(NamedTuple):
    """What he has seen of this seat's smuggling. Each is 0, 1 or 2."""

    pressure: int = 0
    """How long he has believed since the last spill."""
    exposure: int = 0
    """How much of this seat's play has turned out to be lies."""


class _CallingStyle(NamedTuple):
    prior: float
    counts_reveals: bool
    chances: tuple[float, ...]
    """Of a call, by the copies that he knows of; the last stands for any more."""
    keenness: float = 0.0
    """How much more often his calls meet a lie than blind calls would."""
    alarm: Callable[[Situation], int] = lambda _situation: 0
    """The situation moves him as much as so many more copies would."""


class CallingStyles:
    """A set of styles, as arrays."""

    def __init__(self, styles: Sequence[_CallingStyle]) -> None:
        self.prior: Floats = np.array([style.prior for style in styles]) / sum(
            w.prior for w in styles
        )
        self.keenness: Floats = np.array([style.keenness for style in styles])
        self._styles = styles
        self._calls: dict[Situation, Floats] = {}

    def calls(self, situation: Situation) -> Floats:
        """The chance of a call by copies revealed, style and case."""
        if situation not in self._calls:
            self._calls[situation] = np.array(
                [
                    [self._by_case(style, revealed, situation) for style in self._styles]
                    for revealed in range(PER_RANK + 1)
                ]
            )
        return self._calls[situation]

    @staticmethod
    def _by_case(style: _CallingStyle, revealed: int, situation: Situation) -> Floats:
        known = HELD.astype(int) + revealed * style.counts_reveals + style.alarm(situation)
        chances: Floats = np.take(style.chances, known, mode="clip")
        return chances


_NO, _YES = 0.01, 0.99
WITHOUT_SACKS: Final = CallingStyles(
    (
        *(_CallingStyle(2, False, (rate,)) for rate in (0.002, 0.5, _YES)),
        *(_CallingStyle(1, False, (rate,)) for rate in (0.2, 0.8)),
        _CallingStyle(2, False, (_NO, _YES), 0.09),
        _CallingStyle(1, False, (_NO, _NO, _YES), 0.25),
        _CallingStyle(1, True, (_NO, _YES), 0.08),
        _CallingStyle(2, True, (_NO, _NO, _YES), 0.18),
        _CallingStyle(1, True, (_NO, _NO, _NO, _YES), 0.3),
        _CallingStyle(2, True, (0.08, 0.3, 0.65, 0.9, _YES), 0.24),
        _CallingStyle(1, True, (0.25, 0.55, 0.85, _YES), 0.12),
    )
)
WITH_SACKS: Final = CallingStyles(
    (
        *(_CallingStyle(1.5, False, (rate,)) for rate in (0.002, 0.1, 0.2, 0.33)),
        *(_CallingStyle(0.6, False, (rate,)) for rate in (0.5, _YES)),
        _CallingStyle(0.7, False, (_NO, _YES)),
        _CallingStyle(0.7, False, (_NO, _NO, _YES)),
        _CallingStyle(0.5, True, (_NO, _YES)),
        _CallingStyle(2.5, True, (_NO, _NO, _YES)),
        _CallingStyle(1.0, True, (_NO, _NO, _NO, _YES)),
        _CallingStyle(1.5, True, (0.15, 0.15, _YES)),
        _CallingStyle(1.5, True, (0.08, 0.3, 0.65, 0.9, _YES)),
        _CallingStyle(1.5, True, (0.03, 0.1, 0.35, 0.85, _YES)),
        _CallingStyle(0.7, True, (0.25, 0.55, 0.85, _YES)),
        _CallingStyle(
            0.7, True, (0.03, 0.1, 0.9, _YES), alarm=lambda situation: situation.pressure
        ),
        _CallingStyle(
            0.7, True, (0.03, 0.15, 0.45, 0.9), alarm=lambda situation: situation.pressure
        ),
        _CallingStyle(
            3.0, True, (0.05, 0.2, 0.6, 0.9, _YES), alarm=lambda situation: situation.exposure
        ),
        _CallingStyle(
            3.0, True, (0.02, 0.06, 0.25, 0.7, _YES), alarm=lambda situation: situation.exposure
        ),
    )
)

FICKLENESS: Final = 0.003
"""The chance, each turn, that he changes his style, where no sack gives him cause to."""


class Calling:
    def __init__(
        self, styles: CallingStyles = WITHOUT_SACKS, fickleness: float = FICKLENESS
    ) -> None:
        self.situation = Situation()
        self._styles = styles
        self._fickleness = fickleness
        self._weights = styles.prior

    @property
    def keenness(self) -> float:
        """How much more often his calls can be expected to meet a lie than blind calls."""
        return float(self._weights @ self._styles.keenness)

    def chances(self, table: Floats, revealed: list[int]) -> Floats:
        """For each rank of a belief's ``table``, the chance that he would call a claim of it."""
        calls = self._weights @ self._styles.calls(self.situation)
        chances: Floats = (calls[revealed] * table).sum(axis=1)
        return chances

    def update(self, cases: Floats, revealed: int, called: bool) -> Floats:
        """Learn from his answer to a claim. Return its chance in each of that rank's ``cases``."""
        calls, fickle = self._styles.calls(self.situation)[revealed], self._fickleness
        answers: Floats = calls if called else 1 - calls
        likelihood = self._weights @ answers
        weights = self._weights * (answers @ cases)
        self._weights = weights * ((1 - fickle) / weights.sum()) + fickle * self._styles.prior
        return likelihood
