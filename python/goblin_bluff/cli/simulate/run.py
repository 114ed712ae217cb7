"""`simulate run`: whole runs of the Long Con."""

import json
from collections.abc import Collection, Iterator
from typing import Annotated, Any

import typer

from goblin_bluff.ai.long_con import PLAYERS
from goblin_bluff.cli.simulate import _options as options
from goblin_bluff.long_con import Book, RunError
from goblin_bluff.long_con.dealer import steps
from goblin_bluff.simulation import interval
from goblin_bluff.simulation.runs import RunReport, RunTrial
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.terminal.series import Jobs, Seed, play_runs

Player = Annotated[str, typer.Option(metavar="P", help=f"One of {', '.join(PLAYERS)}.")]
Difficulty = Annotated[int, typer.Option(metavar="D", help="From 1, the easiest.")]
Kit = Annotated[str | None, typer.Option(metavar="ID", help="The starting kit.")]
Build = Annotated[str | None, typer.Option(metavar="ID", help="Take charms of this build only.")]
Charms = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="Start with this charm; may be repeated.")
]


def command(
    player: Player = "shrewd",
    runs: options.Matches = 500,
    seed: Seed = 0,
    difficulty: Difficulty = 1,
    kit: Kit = None,
    build: Build = None,
    charm: Charms = None,
    jobs: Jobs = None,
    as_json: options.AsJson = False,
) -> None:
    """Play runs of the Long Con, and print where they ended and how each charm did."""
    library = options.load_library()
    book = Book.of(library)
    charms, name = book.wares["charm"], _one_of(PLAYERS, player, "player")
    builds = dict.fromkeys(held.build for held in charms.values())
    who = PLAYERS[name]._replace(build=_one_of(builds, build, "build") if build else "")
    given = tuple(dict.fromkeys(_one_of(charms, each, "charm") for each in charm or ()))
    kit = kit and _one_of(book.kits, kit, "kit")
    trial = RunTrial(who, book, library, seed, difficulty, kit, given)
    try:
        held = trial.begin(0).state.held["charm"]
    except RunError as error:
        raise CommandError(str(error)) from None
    if len(held) > book.numbers.charm_slots:
        raise CommandError(f"a King holds {book.numbers.charm_slots} charms at most")
    [report] = play_runs([trial], runs, jobs)
    result = {"player": name, "seed": seed, "difficulty": difficulty} | _figures(book, report)
    print(json.dumps(result) if as_json else "\n".join(_lines(result)))


def _one_of(choices: Collection[str], typed: str, what: str) -> str:
    name = typed.strip().lower().replace("_", "-")
    if name not in choices:
        raise CommandError(f"no {what} is called {typed!r:.60}; try {', '.join(choices)}")
    return name


def _figures(book: Book, report: RunReport) -> dict[str, Any]:
    duels = [(place, step) for place, step in enumerate(steps(book)) if step.strength]
    return {
        "runs": report.runs,
        "wins": report.wins,
        "interval": interval(report.wins, report.runs),
        "mean_plays": report.plays / report.runs,
        "ended": [
            {"duel": number, "act": step.act + 1, "boss": step.boss, "runs": report.ended[place]}
            for number, (place, step) in enumerate(duels, 1)
        ],
        "charms": {
            name: {
                "offered": report.offered[name],
                "taken": (taken := report.taken[name]),
                "win_rate": report.won_with[name] / taken if taken else None,
            }
            for name in book.wares["charm"]
        },
    }


def _lines(result: dict[str, Any]) -> Iterator[str]:
    width = max(map(len, result["charms"]))
    yield f"{'charm':{width}}  offered  taken  wins with it"
    for name, row in result["charms"].items():
        rate = "-" if row["win_rate"] is None else f"{row['win_rate']:.0%}"
        yield f"{name:{width}}  {row['offered']:7,}  {row['taken']:5,}  {rate:>12}"
    yield ""
    for row in result["ended"]:
        boss = " (boss)" if row["boss"] else ""
        yield f"lost in act {row['act']}, duel {row['duel']}{boss}: {row['runs']:,}"
    low, high = result["interval"]
    yield (
        f"\n{result['player']} won {result['wins']:,} of {result['runs']:,} runs, "
        f"{result['wins'] / result['runs']:.1%} (95% interval {low:.1%} to {high:.1%}), "
        f"at difficulty {result['difficulty']}, seed {result['seed']}"
    )
