"""Playing one series of matches for a command, and reporting it."""

import json
from collections.abc import Sequence

from goblin_bluff.content import Library
from goblin_bluff.game import Rules
from goblin_bluff.simulation import Series, interval
from goblin_bluff.terminal.series import explained, play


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
        report = about | counts | {"intervals": intervals}
        if tally.conduct.lengths:
            report["chosen_lies"] = list(map(tally.conduct.chosen_lies, range(rules.seats)))
            report["median_plays"] = tally.conduct.median_plays
        if tally.calling.games:
            report |= {"called": tally.calling.called, "at_play_limit": tally.calling.at_limit}
        print(json.dumps(report))
        return
    width = max(map(len, ["player", *series.players]))
    print(f"{'player':{width}}  {'wins':>9}  {'share':>6}  95% interval")
    for name, wins, (low, high) in zip(series.players, tally.wins, intervals, strict=True):
        print(f"{name:{width}}  {wins:9,}  {wins / matches:6.1%}  {low:.1%} to {high:.1%}")
    print(f"matches {matches:,}, draws {tally.draws:,}, seed {seed}")
    if tally.calling.games:
        print(f"plays called {tally.calling.called:.1%}, at the limit {tally.calling.at_limit:,}")
