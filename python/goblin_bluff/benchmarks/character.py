"""Whether each personality plays as his description says."""

from goblin_bluff.benchmarks._duels import Matches
from goblin_bluff.content import Library
from goblin_bluff.simulation import character
from goblin_bluff.terminal.series import Seed


def measure(matches: Matches = 300, seed: Seed = 0) -> dict[str, object]:
    """Each personality's calls and bluffs, and the trait that he is known for."""
    trial = character.Trial(Library(), matches, seed)
    return {
        "manner": {name: trial.manner(name) for name in trial.personalities},
        "wins_against_steve": trial.honesty_against("steve"),
        "mike_by_stage": trial.calls_by_stage("mike"),
        "against_rhythm": {name: trial.against_rhythm(name) for name in ("mike", "judge", "steve")},
    }
