"""Progress messages. They go to standard error, leaving standard output to a command's result.

rich is imported where it is used, because a start with nothing to set up should not pay for it.
"""

import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def print_any_letter() -> None:
    """Let output hold any name. Into a pipe or a file, Windows would write its code page."""
    encoding = None if os.environ.get("PYTHONIOENCODING") else "utf-8"
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = None if stream.isatty() else encoding
            stream.reconfigure(encoding=chosen, errors="backslashreplace")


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

    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    label = TextColumn("{task.description}", markup=False)
    columns = SpinnerColumn(finished_text="+"), label, TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(doing, total=1)
        yield
        progress.advance(task)


@contextmanager
def transfer(doing: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Show a download's progress. Call what this yields with the number of bytes so far."""
    if not sys.stderr.isatty():
        say(f"{doing} ({total / 1e6:.0f} MB)..." if total else f"{doing}...")
        yield lambda _done: None
        return

    from rich.console import Console
    from rich.progress import DownloadColumn, Progress

    columns = *Progress.get_default_columns(), DownloadColumn()
    with Progress(*columns, console=Console(stderr=True)) as progress:
        task = progress.add_task(doing, total=total)
        yield lambda done: progress.update(task, completed=done)


@contextmanager
def counting(done: str, total: int) -> Iterator[Callable[[int], None]]:
    """Show a bar, or off a terminal a line at each tenth. Call what this yields with each batch."""
    if not sys.stderr.isatty():
        count = 0

        def advance(batch: int) -> None:
            nonlocal count
            before, count = count, count + batch
            if count * 10 // total > before * 10 // total:
                say(f"{done} {count:,} of {total:,}")

        yield advance
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(done, total=total)
        yield lambda batch: progress.advance(task, batch)
