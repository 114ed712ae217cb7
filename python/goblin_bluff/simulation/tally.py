"""Counting wins, and how far a count can be trusted."""

from math import sqrt
from statistics import NormalDist
from typing import Final

from msgspec import Struct, field

from goblin_bluff.simulation.calling import Calling
from goblin_bluff.simulation.conduct import Conduct

_Z: Final = NormalDist().inv_cdf(0.975)


class Tally(Struct, frozen=True):
    """``wins`` has a count for each player, in order. A shared win counts for each winner."""

    matches: int
    draws: int
    wins: tuple[int, ...]
    conduct: Conduct = field(default_factory=Conduct.none)
    """Empty unless the matches were duels."""
    calling: Calling = field(default_factory=Calling)
    """Empty unless they were games of Bluff."""

    def __add__(self, other: "Tally") -> "Tally":
        wins = tuple(mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True))
        matches, draws = self.matches + other.matches, self.draws + other.draws
        return Tally(
            matches, draws, wins, self.conduct + other.conduct, self.calling + other.calling
        )


def interval(successes: int, trials: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share, which stays sound near 0 and 1."""
    centre = successes + _Z**2 / 2
    spread = _Z * sqrt(successes * (trials - successes) / trials + _Z**2 / 4)
    scale = trials + _Z**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)
