"""The options, progress bar and report that every simulation has."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from goblin_bluff.cli.console import say
from goblin_bluff.cli.errors import CommandError
from goblin_bluff.content import ContentError, Library
from goblin_bluff.game import Rules
from goblin_bluff.simulation import BotError, Series, Tally, interval, run
from goblin_bluff.storage.own_content import own_library

Players = Annotated[
    str, typer.Option(metavar="A,B", help="Bots by name, or module:Class for your own.")
]
Matches = Annotated[int, typer.Option(min=1, max=10_000_000, metavar="N", help="How many.")]
Seed = Annotated[int, typer.Option(metavar="S", help="The same seed, the same matches.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, metavar="N", help="Processes; one a core if unset.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


@contextmanager
def explained() -> Iterator[None]:
    """End the command with a plain message if content or a bot is at fault."""
    try:
        yield
    except (BotError, ContentError) as error:
        raise CommandError(str(error)) from None


def load_library() -> Library:
    """The game's content and the user's own, after telling of any file that is left out."""
    found = own_library()
    for problem in found.problems:
        say(f"Left out: {problem}")
    return found


def split(players: str) -> list[str]:
    """The names in a `--players` option. Own bots are then importable from the current folder."""
    if ":" in players and (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    return [name.strip() for name in players.split(",") if name.strip()]


def play(contests: Sequence[Series], matches: int, jobs: int | None) -> list[Tally]:
    """Play `matches` of each series, showing progress on standard error."""
    with explained(), _progress(matches * len(contests)) as advance:
        return run(contests, matches, jobs, advance)


def simulate(
    rules: Rules,
    players: Sequence[str],
    library: Library,
    *,
    matches: int,
    seed: int,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play one series of any game and print each player's wins."""
    with explained():
        series = Series(rules, players, seed, library)
    [tally] = play([series], matches, jobs)
    intervals = [interval(wins, matches) for wins in tally.wins]
    if as_json:
        about = {"game": rules.GAME, "players": series.players, "seed": seed}
        counts = {"matches": matches, "draws": tally.draws, "wins": tally.wins}
        print(json.dumps(about | counts | {"intervals": intervals}))
        return
    width = max(map(len, ["player", *series.players]))
    print(f"{'player':{width}}  {'wins':>9}  {'share':>6}  95% interval")
    for name, wins, (low, high) in zip(series.players, tally.wins, intervals, strict=True):
        print(f"{name:{width}}  {wins:9,}  {wins / matches:6.1%}  {low:.1%} to {high:.1%}")
    print(f"matches {matches:,}, draws {tally.draws:,}, seed {seed}")


@contextmanager
def _progress(total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal; elsewhere a line at each tenth."""
    if sys.stderr.isatty():
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Playing", total=total)
            yield lambda played: bar.advance(task, played)
        return
    done = 0

    def advance(played: int) -> None:
        nonlocal done
        before, done = done, done + played
        if done * 10 // total > before * 10 // total:
            say(f"Played {done:,} of {total:,}")

    yield advance
