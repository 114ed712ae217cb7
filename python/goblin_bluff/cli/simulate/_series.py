"""Playing series of matches for a command, and reporting one."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from goblin_bluff.cli.console import counting
from goblin_bluff.cli.errors import CommandError
from goblin_bluff.content import ContentError, Library
from goblin_bluff.game import Rules
from goblin_bluff.simulation import BotError, Series, Tally, interval, run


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
