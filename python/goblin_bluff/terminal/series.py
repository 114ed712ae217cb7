"""Playing series of simulated matches for a command or a benchmark."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

from goblin_bluff.content import ContentError
from goblin_bluff.simulation import BotError, Series, Tally, run
from goblin_bluff.terminal.console import counting
from goblin_bluff.terminal.errors import CommandError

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
