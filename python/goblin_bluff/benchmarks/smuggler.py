"""The Royal Judge in Smuggler. `simulate duel --ruleset smuggler` repeats any one figure."""

from goblin_bluff.ai.duel.smugglers import HELD_OUT, TUNED_ON
from goblin_bluff.benchmarks._duels import Matches, against
from goblin_bluff.content import Library
from goblin_bluff.terminal.series import Jobs, Seed, play


def measure(matches: Matches = 2000, seed: Seed = 0, jobs: Jobs = None) -> dict[str, object]:
    """How he plays against himself, and his share of wins against each habit."""
    plain = ("honest-judge", "always-call", "never-call")
    rivals = ("judge", *plain, *TUNED_ON, *HELD_OUT)
    played = play(against("judge", rivals, ["smuggler"], seed, Library()), matches, jobs)
    tallies = dict(zip(rivals, played, strict=True))
    conduct = tallies["judge"].conduct
    groups = {"plain": plain, "tuned_on": TUNED_ON, "held_out": HELD_OUT}
    return {
        "against_himself": {
            "chosen_lies": [conduct.chosen_lies(player) for player in (0, 1)],
            "median_plays": conduct.median_plays,
        },
        **{
            group: {name: tallies[name].wins[0] / matches for name in names}
            for group, names in groups.items()
        },
    }
