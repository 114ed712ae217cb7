"""`simulate duel`: two bots, many duels."""

from goblin_bluff.cli.simulate import _options as options
from goblin_bluff.cli.simulate._series import simulate
from goblin_bluff.terminal.series import Jobs, Seed


def command(
    players: options.Players = "judge,always-call",
    ruleset: options.RulesetId = "classic",
    modifier: options.ModifierIds = None,
    matches: options.Matches = 1000,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: options.AsJson = False,
) -> None:
    """Play duels between two bots, who take turns to start, and print their wins."""
    library = options.load_library()
    rules = options.duel_rules(library, ruleset, modifier)
    names = options.player_names(players)
    simulate(rules, names, library, matches=matches, seed=seed, jobs=jobs, as_json=as_json)
