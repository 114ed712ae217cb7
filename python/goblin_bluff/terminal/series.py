"""Playing series of simulated matches for a command or a benchmark."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated, Final

import typer

from goblin_bluff.content import ContentError
from goblin_bluff.simulation import BotError, Series, Tally, run
from goblin_bluff.simulation.runs import RunReport, RunTrial
from goblin_bluff.simulation.workers import spread
from goblin_bluff.terminal.console import counting
from goblin_bluff.terminal.errors import CommandError

_RUNS_A_BATCH: Final = 5

Seed = Annotated[int, typer.Option(metavar="S", help="The same seed, the same matches.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="N", help="Processes; one a core if unset.")
]


@contextmanager
def explained() -> Iterator[None]:
    """End the command with a plain message if content or a bot is at fault."""
    try:
        yield
    except (BotError, ContentError) as error:
        raise CommandError(str(error)) from None


def play(contests: Sequence[Series], matches: int, jobs: int | None) -> list[Tally]:
    """Play `matches` of each series, showing progress on standard error."""
    with explained(), counting("Played", matches * len(contests)) as advance:
        return run(contests, matches, jobs, advance)


def play_runs(trials: Sequence[RunTrial], runs: int, jobs: int | None) -> list[RunReport]:
    """The same, for runs of the Long Con."""
    with explained(), counting("Played", runs * len(trials)) as advance:
        return spread([trial.play for trial in trials], runs, _RUNS_A_BATCH, jobs, advance)
