"""Progress messages. They go to standard error, leaving standard output to a command's result."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


def say(message: str) -> None:
    """Tell the user something that is not the command's result."""
    print(message, file=sys.stderr, flush=True)


@contextmanager
def step(doing: str) -> Iterator[None]:
    """Announce a slow step. On a terminal, a spinner and a clock run until it ends."""
    if not sys.stderr.isatty():
        say(f"{doing}...")
        yield
        return

    # Imported here because a start with nothing to set up should not pay for it.
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn(finished_text="+"), TextColumn(doing), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(doing, total=1)
        yield
        progress.advance(task)
