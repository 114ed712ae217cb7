"""`simulate duel`: two bots, many duels."""

from goblin_bluff.cli.game_options import with_options
from goblin_bluff.cli.simulate import _options as options
from goblin_bluff.cli.simulate._series import simulate
from goblin_bluff.options import DuelOptions
from goblin_bluff.terminal.series import Jobs, Seed


@with_options(DuelOptions, but=("side_match",))
def command(
    chosen: DuelOptions,
    players: options.Players = "judge,always-call",
    matches: options.Matches = 1000,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: options.AsJson = False,
) -> None:
    """Play duels between two bots, who take turns to start, and print their wins."""
    library = options.load_library()
    rules = options.duel_rules(library, chosen)
    names = options.player_names(players)
    simulate(rules, names, library, matches=matches, seed=seed, jobs=jobs, as_json=as_json)
