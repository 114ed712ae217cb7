"""How hard each rung of the Ladder is."""

from typing import Final

from goblin_bluff.benchmarks._duels import Matches
from goblin_bluff.content import Library
from goblin_bluff.ladder import campaign
from goblin_bluff.simulation import Series
from goblin_bluff.terminal.series import Jobs, Seed, play

CLIMBERS: Final = ("court", "dice", "mike")
"""Two fixed habits and a King who adapts, which stand in for a player."""


def measure(matches: Matches = 500, seed: Seed = 0, jobs: Jobs = None) -> dict[str, object]:
    """The share of each rung's duels that three simulated players win, and their mean."""
    library, rungs = Library(), campaign().rungs
    contests = [
        Series(rung.plan(library).rules, (climber, rung.opponent), seed, library)
        for rung in rungs
        for climber in CLIMBERS
    ]
    tallies = iter(play(contests, matches, jobs))
    won = {
        rung.opponent: {climber: next(tallies).wins[0] / matches for climber in CLIMBERS}
        for rung in rungs
    }
    return {king: row | {"mean": sum(row.values()) / len(row)} for king, row in won.items()}
