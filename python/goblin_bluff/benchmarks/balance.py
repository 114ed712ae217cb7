"""The balance of the Long Con. `simulate run` repeats any one figure."""

from typing import Annotated

import typer

from goblin_bluff.ai.long_con import PLAYERS
from goblin_bluff.content import Library
from goblin_bluff.long_con import Book
from goblin_bluff.simulation.runs import RunTrial
from goblin_bluff.terminal.series import Jobs, Seed, play_runs

Runs = Annotated[int, typer.Option(min=1, max=1_000_000, help="Runs a figure.")]
Charms = Annotated[int, typer.Option(min=0, help="How many of the dearest charms to start with.")]


def measure(
    runs: Runs = 500, charms: Charms = 6, seed: Seed = 0, jobs: Jobs = None
) -> dict[str, object]:
    """The share of runs won by each player, at each difficulty, by build and given one charm."""
    library = Library()
    book, shrewd = Book.of(library), PLAYERS["shrewd"]
    wares = book.wares["charm"]
    dearest = sorted(wares, key=lambda name: -wares[name].price)[:charms]
    builds = sorted({held.build for held in wares.values()})
    groups = {
        "difficulty": {
            str(level): RunTrial(shrewd, book, library, seed, level)
            for level in range(1, len(book.difficulties) + 1)
        },
        "player": {
            name: RunTrial(player, book, library, seed)
            for name, player in PLAYERS.items()
            if player != shrewd
        },
        "build": {
            name: RunTrial(shrewd._replace(build=name), book, library, seed) for name in builds
        },
        "charm": {name: RunTrial(shrewd, book, library, seed, charms=(name,)) for name in dearest},
    }
    trials = [trial for group in groups.values() for trial in group.values()]
    reports = iter(play_runs(trials, runs, jobs))
    return {
        title: {name: next(reports).wins / runs for name in group}
        for title, group in groups.items()
    }
