"""The Royal Judge against each habit under each ruleset. `simulate duel` repeats any one cell."""

from goblin_bluff.benchmarks._duels import RULESETS, TARGETS, Matches, against
from goblin_bluff.content import Library
from goblin_bluff.terminal.series import Jobs, Seed, play


def measure(matches: Matches = 10_000, seed: Seed = 0, jobs: Jobs = None) -> dict[str, object]:
    """The Royal Judge's share of wins against five habits, beside his targets."""
    tallies = iter(play(against("judge", TARGETS, RULESETS, seed, Library()), matches, jobs))
    return {
        habit: {
            ruleset: {"won": next(tallies).wins[0] / matches, "target": target}
            for ruleset, target in zip(RULESETS, targets, strict=True)
        }
        for habit, targets in TARGETS.items()
    }
