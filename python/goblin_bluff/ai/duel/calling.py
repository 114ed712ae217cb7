"""A model of when the other King calls: a weighted set of ways that he might be deciding.

Knowing the way pays twice. It says which lies will pass, and it makes each of his calls a clue
to his hand: a King who calls on the strength of his own cards shows what he holds.
"""

from typing import Final, NamedTuple

import numpy as np

from goblin_bluff.ai.duel.belief import HELD, Floats
from goblin_bluff.cards import PER_RANK


class _Way(NamedTuple):
    prior: float
    counts_reveals: bool
    chances: tuple[float, ...]
    """Of a call, by the copies that he knows of; the last stands for any more."""
    keenness: float = 0.0
    """How much more often his calls meet a lie than blind calls would."""


_NO, _YES = 0.01, 0.99
_WAYS: Final = (
    *(_Way(2, False, (rate,)) for rate in (0.002, 0.5, _YES)),
    *(_Way(1, False, (rate,)) for rate in (0.2, 0.8)),
    _Way(2, False, (_NO, _YES), 0.09),
    _Way(1, False, (_NO, _NO, _YES), 0.25),
    _Way(1, True, (_NO, _YES), 0.08),
    _Way(2, True, (_NO, _NO, _YES), 0.18),
    _Way(1, True, (_NO, _NO, _NO, _YES), 0.3),
    _Way(2, True, (0.08, 0.3, 0.65, 0.9, _YES), 0.24),
    _Way(1, True, (0.25, 0.55, 0.85, _YES), 0.12),
)
_PRIOR: Final[Floats] = np.array([way.prior for way in _WAYS]) / sum(way.prior for way in _WAYS)
_CALLS: Final[Floats] = np.array(
    [
        [
            np.take(way.chances, HELD.astype(int) + revealed * way.counts_reveals, mode="clip")
            for way in _WAYS
        ]
        for revealed in range(PER_RANK + 1)
    ]
)
"""The chance of a call by copies revealed, way and case."""
_BELIEVES: Final = 1 - _CALLS
_KEENNESS: Final[Floats] = np.array([way.keenness for way in _WAYS])

FICKLENESS: Final = 0.003
"""The chance, each turn, that he changes his ways."""


class Calling:
    def __init__(self) -> None:
        self._weights = _PRIOR

    @property
    def keenness(self) -> float:
        """How much more often his calls can be expected to meet a lie than blind calls."""
        return float(self._weights @ _KEENNESS)

    def chances(self, table: Floats, revealed: list[int]) -> Floats:
        """For each rank of a belief's ``table``, the chance that he would call a claim of it."""
        chances: Floats = ((self._weights @ _CALLS)[revealed] * table).sum(axis=1)
        return chances

    def update(self, cases: Floats, revealed: int, called: bool) -> Floats:
        """Learn from his answer to a claim. Return its chance in each of that rank's ``cases``."""
        answers: Floats = (_CALLS if called else _BELIEVES)[revealed]
        likelihood = self._weights @ answers
        weights = self._weights * (answers @ cases)
        self._weights = weights * ((1 - FICKLENESS) / weights.sum()) + FICKLENESS * _PRIOR
        return likelihood
