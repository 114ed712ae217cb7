"""`simulate bluff`: two to six bots, many games."""

from typing import Annotated

import typer

from goblin_bluff.bluff import BluffRules
from goblin_bluff.cli.simulate import _options as options
from goblin_bluff.cli.simulate._series import simulate
from goblin_bluff.terminal.errors import CommandError
from goblin_bluff.terminal.series import Jobs, Seed

SetAside = Annotated[bool, typer.Option("--set-aside", help="Leave 16 cards out, unseen.")]


def command(
    players: options.Players = "hard,medium,medium,medium",
    set_aside: SetAside = False,
    matches: options.Matches = 1000,
    seed: Seed = 0,
    jobs: Jobs = None,
    as_json: options.AsJson = False,
) -> None:
    """Play Bluff between two to six bots, who move round the seats, and print their wins."""
    names = options.player_names(players)
    try:
        rules = BluffRules(seats=len(names), set_aside=set_aside)
    except ValueError as error:
        raise CommandError(str(error)) from None
    simulate(
        rules, names, options.load_library(), matches=matches, seed=seed, jobs=jobs, as_json=as_json
    )
