"""A model of how the other King smuggles, and so of what his sack holds.

It is a table of chances with a row for each style of play and a column for each total of his
sack. A style says how likely he is to lie by choice, given his sack and the card that he would
use. A believed play moves some of the weight along each row. If no spill follows, whatever would
have overflowed is ruled out, so a long quiet stretch comes to mean an honest King.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, NamedTuple

import numpy as np

from goblin_bluff.ai.duel import race
from goblin_bluff.ai.duel.belief import Floats
from goblin_bluff.content.personality import Insight

_NEVER, _SURELY = 0.004, 0.97


class _Style(NamedTuple):
    prior: float
    bluff: Callable[[int, bool], float]
    """From the card's place among the ranks (0 is the best), and whether it would spill."""
    picky: float = 0.85
    """How often he lies with his most valuable card, rather than with any."""
    beat: tuple[int, int] = (1, 0)
    """He lies by choice only on his turns that, divided by the first, leave the second."""
    refuge: float = 0.0
    """The share of Kings who take to this style when they decide to lie low."""

    def first_guess(self, insight: Insight) -> float:
        """The prior of a King who is more or less ready to see bluffs and rhythms."""
        if self.beat[0] > 1:
            return self.prior * insight.rhythms / Insight().rhythms
        honest = self.bluff(0, True) == _NEVER
        return self.prior / (1 + honest * insight.bluffs / Insight().bluffs)


def _flat(rate: float) -> Callable[[int, bool], float]:
    return lambda _place, _spills: rate


def _with_top(ranks: int, rate: float, to_spill: float = 0) -> Callable[[int, bool], float]:
    return lambda place, spills: max(rate * (place < ranks), to_spill * spills, _NEVER)


_STYLES: Final = (
    _Style(9.0, _flat(_NEVER), refuge=0.6),
    _Style(4.5, _flat(_NEVER), picky=0.1),
    _Style(2.0, _flat(0.15), refuge=0.4),
    _Style(2.0, _flat(0.3)),
    _Style(0.5, _flat(0.3), picky=0.1),
    _Style(1.5, _flat(0.55)),
    _Style(1.0, _flat(_SURELY)),
    _Style(0.3, _flat(0.8), picky=0.1),
    _Style(0.7, _with_top(1, _SURELY)),
    _Style(1.0, _with_top(2, _SURELY)),
    _Style(0.7, _with_top(3, _SURELY)),
    _Style(0.7, _with_top(5, _SURELY)),
    _Style(1.5, _with_top(4, 0.5)),
    _Style(1.0, _with_top(0, 0, to_spill=_SURELY)),
    _Style(1.0, _with_top(2, _SURELY, to_spill=_SURELY)),
    _Style(1.5, _with_top(4, 0.3, to_spill=0.6)),
    _Style(0.5, lambda place, spills: 0.1 if spills or place > 3 else 0.7),
    *(_Style(0.3, _flat(_SURELY), beat=(2, turn)) for turn in range(2)),
    *(_Style(0.15, _flat(_SURELY), beat=(3, turn)) for turn in range(3)),
)
_BAR: Final = 6
"""Turns after which every rhythm repeats."""
_PICKY: Final[Floats] = np.array([[style.picky] for style in _STYLES])
_REFUGE: Final[Floats] = np.array([[style.refuge] for style in _STYLES])
_RHYTHMIC: Final[Floats] = np.array([style.beat[0] > 1 for style in _STYLES], float)

FICKLENESS: Final = 0.03
"""The least chance, each turn, that he changes his style."""
AFTER_A_SPILL: Final = 0.35
"""The chance that he lies low once his sack has spilled. Without it, a King who lied until he was
found out, and then stopped, would be called in vain for the rest of the duel."""
AFTER_A_CALL: Final = 0.17
_COLUMNS: Final = 32
"""A larger sack is modelled in coarser steps."""
_TINY: Final = 1e-9


class _Tables(NamedTuple):
    """What follows from a sack's limit and the gain of each rank."""

    best_first: list[int]
    bluffs: Floats
    """By turn of the bar, style, total and rank."""
    spills: Floats
    """By total and rank."""
    moves: Floats
    """From each total and rank to the new total; nowhere if it spills."""
    progress: Floats
    """By total."""


@lru_cache(maxsize=64)
def _tables(limit: int, gains: tuple[int, ...]) -> _Tables:
    columns = min(limit, _COLUMNS)
    steps = tuple(max(round(gain * columns / limit), 1) for gain in gains)
    after = np.arange(columns)[:, None] + steps
    spills = after >= columns
    places = [sum(other > gain for other in gains) for gain in gains]
    by_spill = np.array(
        [[[s.bluff(place, spill) for place in places] for spill in (False, True)] for s in _STYLES]
    )
    bluffs = np.where(spills, by_spill[:, 1:], by_spill[:, :1])
    on_beat = np.array([[turn % s.beat[0] == s.beat[1] for s in _STYLES] for turn in range(_BAR)])
    return _Tables(
        sorted(range(len(gains)), key=places.__getitem__),
        np.where(on_beat[:, :, None, None], bluffs, _NEVER),
        spills.astype(np.float64),
        (after.reshape(-1, 1) == np.arange(columns)) * 1.0,
        np.array(race.progress(columns, steps)),
    )


def _filled(weights: Floats, share: float) -> Floats:
    """After that share of the limit has gone into the sack, which stops just short of a spill."""
    columns = weights.shape[1]
    if not (steps := min(round(share * columns), columns - 1)):
        return weights
    filled = np.zeros_like(weights)
    filled[:, steps:] = weights[:, :-steps]
    filled[:, -1] += weights[:, -steps:].sum(axis=1)
    return filled


class Suspicion(NamedTuple):
    """What the other King's present play may be. Progress is towards his next spill."""

    lie: float
    bluff: float
    """The chance that he would lie even with the rank in hand."""
    spills_if_lie: float
    progress_if_true: float
    progress_if_lie: float
    progress_if_passed: float
    """After a lie that is believed and does not spill."""


class Smuggling:
    """Arrays are replaced and never changed, so a shallow copy is a snapshot."""

    thrown: Floats
    """By rank, the chance that a lie on this turn is told with it, if he holds it."""
    suspicion: Suspicion
    _lies: Floats
    """By style, total and rank, the chance of all three and a lie on this turn."""
    _truths: Floats

    def __init__(self, limit: int, gains: tuple[int, ...], insight: Insight, memory: float) -> None:
        self._tables = _tables(limit, gains)
        prior = np.array([style.first_guess(insight) for style in _STYLES])
        self._prior: Floats = prior[:, None] / prior.sum()
        self._fickleness = max(FICKLENESS, 1 - memory)
        self._weights: Floats = self._prior * (np.arange(len(self._tables.progress)) == 0)
        self._turn = 0

    @property
    def rhythm(self) -> float:
        """The chance that he is playing to a rhythm."""
        return float((_RHYTHMIC @ self._weights).sum())

    @property
    def progress(self) -> float:
        """How far he can be expected to be towards a spill."""
        return float((self._weights @ self._tables.progress).sum())

    @property
    def fullness(self) -> float:
        """The share of its limit that his sack can be expected to hold."""
        totals = self._weights.sum(axis=0)
        return float(totals @ np.arange(len(totals))) / len(totals)

    def he_plays(self, holds: Floats, claim: int) -> None:
        """``holds`` is the chance, for each rank, that it is in his hand."""
        tables, lacks = self._tables, min(max(1 - float(holds[claim]), _TINY), 1 - _TINY)
        spare = holds.clip(_TINY, 1 - _TINY)
        spare[claim] = _TINY
        ordered = spare[tables.best_first]
        best = np.empty_like(spare)
        best[tables.best_first] = ordered * np.cumprod(1 - ordered) / (1 - ordered)
        picks = _PICKY * (best / best.sum()) + (1 - _PICKY) * (spare / spare.sum())
        lying = lacks + (1 - lacks) * tables.bluffs[self._turn % _BAR]
        self._lies = self._weights[:, :, None] * picks[:, None, :] * lying
        self._truths = np.maximum(self._weights - self._lies.sum(axis=2), 0)
        lies, truths = self._lies.sum(axis=0), self._truths.sum(axis=0)
        lie, passed = float(lies.sum()), lies.ravel() @ tables.moves
        self.thrown = np.minimum(lies.sum(axis=0) / (lie * spare), _SURELY)
        self.suspicion = Suspicion(
            lie=min(lie, 1.0),
            bluff=min(max((lie - lacks) / (1 - lacks), 0.0), 1.0),
            spills_if_lie=max(1 - float(passed.sum()) / lie, 0.0),
            progress_if_true=self._mean_progress(truths),
            progress_if_lie=self._mean_progress(lies.sum(axis=1)),
            progress_if_passed=self._mean_progress(passed),
        )

    def it_passes_unseen(self, truth_gain: float) -> None:
        """The play was believed, and no spill followed. Gains are shares of the limit."""
        lies = self._lies.reshape(len(_STYLES), -1) @ self._tables.moves
        self._settle(_filled(self._truths, truth_gain) + lies)

    def it_was_true(self) -> None:
        self._settle(self._truths)

    def it_was_a_lie(self, row: int, *, believed: bool) -> None:
        """It was told with the rank of ``row``."""
        lies, tables = self._lies[:, :, row], self._tables
        if believed:
            moves = tables.moves[row :: tables.spills.shape[1]].copy()
            moves[:, -1] += tables.spills[:, row]
            lies = lies @ moves
        self._settle(lies)

    def may_lie_low(self, chance: float) -> None:
        self._weights = (1 - chance) * self._weights + chance * _REFUGE * self._weights.sum(axis=0)

    def sack_gains(self, share: float) -> None:
        self._weights = _filled(self._weights, share)

    def sack_holds(self, share: float) -> None:
        """His sack is known to hold that share of its limit."""
        columns = len(self._tables.progress)
        known = np.arange(columns) == min(round(share * columns), columns - 1)
        self._weights = self._weights.sum(axis=1, keepdims=True) * known

    def _mean_progress(self, totals: Floats) -> float:
        return float(totals @ self._tables.progress) / (float(totals.sum()) + _TINY)

    def _settle(self, weights: Floats) -> None:
        weights = weights + _TINY * self._weights
        weights /= weights.sum()
        fickle = self._fickleness
        self._weights = (1 - fickle) * weights + fickle * self._prior * weights.sum(axis=0)
        self._turn += 1
