"""How fast the duel's rules run under random play.

At every step the acting player's view is built and a legal move is picked. Dealing and chance are
timed too, but only players' decisions are counted.
"""

import time
from random import Random
from typing import Annotated, Final

import typer

from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Match

_ROUND_SECONDS: Final = 0.1


def _play(rules: DuelRules, luck: Random) -> int:
    """Play one whole duel and return the number of decisions in it."""
    match = Match(rules, luck.getrandbits(64))
    while match.pending:
        decision = next(iter(match.pending.values()))
        match.view(decision.seat)
        match.play(decision.answer(luck.choice(decision.options)))
    return len(match.moves)


def measure(
    rounds: Annotated[
        int, typer.Option(min=1, max=1000, help="How long to play, in tenths of a CPU-second.")
    ] = 20,
) -> dict[str, object]:
    """Decisions per CPU-second in Classic duels played at random."""
    rules, luck = DuelRules(), Random(0)
    _play(rules, luck)  # The first duel fills the caches.
    decisions, started = 0, time.process_time()
    while (seconds := time.process_time() - started) < rounds * _ROUND_SECONDS:
        decisions += _play(rules, luck)
    return {"decisions_per_cpu_second": {"goblin_bluff": round(decisions / seconds)}}
