"""A model of when the other King lies by choice.

It is a hidden Markov model. Each state is a way to play at one point of its rhythm, and has a
chance of a needless lie. Reveals tell the states apart; believed plays only move the beat on.
"""

from typing import Final, NamedTuple

import numpy as np

from goblin_bluff.ai.duel.belief import Floats
from goblin_bluff.content.personality import Insight


class _State(NamedTuple):
    kind: str
    share: float
    """Of the prior of its kind."""
    bluff: float
    after_truth: str
    after_lie: str


_NEVER, _SURELY = 0.002, 0.97
_STATES: Final = {
    "honest": _State("honest", 1, _NEVER, "honest", "honest"),
    "sometimes": _State("bluffs", 0.5, 0.2, "sometimes", "sometimes"),
    "often": _State("bluffs", 0.3, 0.5, "often", "often"),
    "mostly": _State("bluffs", 0.2, 0.9, "mostly", "mostly"),
    # A bluff on every second turn, on every third, or straight after each truth.
    "1 of 2": _State("rhythms", 0.45, _NEVER, "2 of 2", "2 of 2"),
    "2 of 2": _State("rhythms", 0.2, _SURELY, "1 of 2", "1 of 2"),
    "1 of 3": _State("rhythms", 0.06, _NEVER, "2 of 3", "2 of 3"),
    "2 of 3": _State("rhythms", 0.02, _NEVER, "3 of 3", "3 of 3"),
    "3 of 3": _State("rhythms", 0.02, _SURELY, "1 of 3", "1 of 3"),
    "has lied": _State("rhythms", 0.2, _NEVER, "was true", "has lied"),
    "was true": _State("rhythms", 0.05, _SURELY, "was true", "has lied"),
}
_BLUFF: Final[Floats] = np.array([state.bluff for state in _STATES.values()])
_RHYTHMIC: Final[Floats] = np.array([s.kind == "rhythms" for s in _STATES.values()], float)
_AFTER_TRUTH: Final = np.array(
    [[s.after_truth == to for to in _STATES] for s in _STATES.values()], float
)
_AFTER_LIE: Final = np.array(
    [[s.after_lie == to for to in _STATES] for s in _STATES.values()], float
)

VIVIDNESS: Final = 3.0
"""A lie that is caught counts as so many. A duel shows too few cards for a habit to prove itself
in time otherwise, and a false suspicion is cheap: the next truth turned up ends it."""
FICKLENESS: Final = 0.01
"""The chance, each turn, that he changes his ways."""


class Lying:
    def __init__(self, insight: Insight) -> None:
        honest = 1 - insight.bluffs - insight.rhythms
        priors = {"honest": honest, "bluffs": insight.bluffs, "rhythms": insight.rhythms}
        self._prior = np.array([priors[state.kind] * state.share for state in _STATES.values()])
        self._weights: Floats = self._prior
        self.bluff = float(self._weights @ _BLUFF)
        """The chance that he lies on this turn even if he holds the rank."""

    @property
    def rhythm(self) -> float:
        """The chance that he is playing to a rhythm."""
        return float(self._weights @ _RHYTHMIC)

    def update(self, lacked: float, lie: bool | None) -> None:
        """He played, lacking the rank with chance ``lacked``; ``lie`` is ``None`` if unseen."""
        true = (1 - _BLUFF) * max(1 - lacked, 1e-6)
        truths = self._weights * true
        lies = self._weights - truths
        if lie is None:
            weights = truths @ _AFTER_TRUTH + lies @ _AFTER_LIE
        elif lie:
            weights = (self._weights * (1 - true) ** VIVIDNESS) @ _AFTER_LIE
        else:
            weights = truths @ _AFTER_TRUTH
        self._weights = weights * ((1 - FICKLENESS) / weights.sum()) + FICKLENESS * self._prior
        self.bluff = float(self._weights @ _BLUFF)
