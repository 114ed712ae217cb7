"""`simulate bluff`: two to six bots, many games."""

from msgspec.structs import replace

from goblin_bluff.cli.game_options import with_options
from goblin_bluff.cli.simulate import _options as options
from goblin_bluff.cli.simulate._series import simulate
from goblin_bluff.options import BluffOptions
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.terminal.series import Jobs, Seed


@with_options(BluffOptions, but=("seats", "show_lies"))
def command(
    chosen: BluffOptions,
    players: options.Players = "hard,medium,medium,medium",
    matches: options.Matches = 1000,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: options.AsJson = False,
) -> None:
    """Play Bluff between two to six bots, who move round the seats, and print their wins."""
    names, library = options.player_names(players), options.load_library()
    try:
        rules = replace(chosen, seats=len(names)).rules(library)
    except ValueError as error:
        raise CommandError(str(error)) from None
    simulate(rules, names, library, matches=matches, seed=seed, jobs=jobs, as_json=as_json)
