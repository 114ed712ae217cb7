"""Whether the Royal Judge's stated chances come true, and how long he takes over them."""

from statistics import quantiles

from goblin_bluff.benchmarks._duels import RULESETS, TARGETS, Matches, against
from goblin_bluff.content import Library
from goblin_bluff.simulation.study import deciles, study
from goblin_bluff.terminal.series import Seed


def measure(matches: Matches = 300, seed: Seed = 0) -> dict[str, object]:
    """The Judge's stated chance of a lie against the share of lies, and his decision time."""
    found = study(against("judge", TARGETS, RULESETS, seed, Library()), matches)
    rows = list(deciles(found.answers))
    percentiles = quantiles(found.seconds, n=100)
    return {
        "deciles": {
            f"{tenth * 10}-{tenth * 10 + 10}%": {"claims": claims, "stated": stated, "lies": lies}
            for tenth, claims, stated, lies in rows
        },
        "worst_gap": max(abs(stated - lies) for _, _, stated, lies in rows),
        "decision_cpu_ms": {
            "median": percentiles[49] * 1000,
            "p99": percentiles[98] * 1000,
            "most": max(found.seconds) * 1000,
        },
    }
