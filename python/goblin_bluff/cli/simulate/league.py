"""`simulate league`: every duellist against every other."""

import json
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Annotated

import typer

from goblin_bluff.cli.game_options import with_options
from goblin_bluff.cli.simulate import _options as options
from goblin_bluff.content import Personality
from goblin_bluff.options import DuelOptions
from goblin_bluff.simulation import Series, interval
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.terminal.series import Jobs, Seed, explained, play

Entrants = Annotated[
    str | None, typer.Option(metavar="A,B,C", help="Who plays; every personality if unset.")
]


@with_options(DuelOptions, but=("side_match",))
def command(
    chosen: DuelOptions,
    players: Entrants = None,
    matches: options.Matches = 400,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: options.AsJson = False,
) -> None:
    """Play a round robin of duels, so many matches a pair, and print the table."""
    library = options.load_library()
    rules = options.duel_rules(library, chosen)
    names = list(library.all(Personality)) if players is None else options.player_names(players)
    if len(names) < 2:
        raise CommandError("a league needs two players or more")
    pairs = list(combinations(range(len(names)), 2))
    with explained():
        contests = [Series(rules, (names[a], names[b]), seed, library) for a, b in pairs]
    tallies = play(contests, matches, jobs)
    wins = [[0] * len(names) for _ in names]
    for (a, b), series, tally in zip(pairs, contests, tallies, strict=True):
        names[a], names[b] = series.players
        wins[a][b], wins[b][a] = tally.wins
    if as_json:
        counts = {"matches": matches, "draws": sum(tally.draws for tally in tallies)}
        results = {"wins": [sum(row) for row in wins], "wins_against": wins}
        print(json.dumps({"players": names, "seed": seed} | counts | results))
    else:
        print("\n".join(_table(names, wins, matches)))
        print(f"Each row's share of wins; {matches:,} matches a pair, seed {seed}")


def _table(names: Sequence[str], wins: Sequence[Sequence[int]], matches: int) -> Iterator[str]:
    """Strongest first."""
    ranked = sorted(range(len(names)), key=lambda player: -sum(wins[player]))
    width = max(7, *map(len, names))
    played = matches * (len(names) - 1)
    heads = ["", *(names[player] for player in ranked), "overall"]
    yield " ".join(f"{head:>{width}}" for head in heads) + "  95% interval"
    for player in ranked:
        total = sum(wins[player])
        shares = ["-" if o == player else f"{wins[player][o] / matches:.1%}" for o in ranked]
        cells = " ".join(f"{cell:>{width}}" for cell in [*shares, f"{total / played:.1%}"])
        low, high = interval(total, played)
        yield f"{names[player]:{width}} {cells}  {low:.1%} to {high:.1%}"
