"""`simulate bluff`: two to six bots, many games."""

from typing import Annotated

import typer

from goblin_bluff.bluff import BluffRules
from goblin_bluff.cli.errors import CommandError
from goblin_bluff.cli.simulate import _shared as shared

SetAside = Annotated[bool, typer.Option("--set-aside", help="Leave 16 cards out, unseen.")]


def command(
    players: shared.Players = "hard,medium,medium,medium",
    set_aside: SetAside = False,
    matches: shared.Matches = 1000,
    seed: shared.Seed = 0,
    jobs: shared.Jobs = None,
    as_json: shared.AsJson = False,
) -> None:
    """Play Bluff between two to six bots, who move round the seats, and print their wins."""
    names = shared.split(players)
    try:
        rules = BluffRules(seats=len(names), set_aside=set_aside)
    except ValueError as error:
        raise CommandError(str(error)) from None
    shared.simulate(
        rules, names, shared.load_library(), matches=matches, seed=seed, jobs=jobs, as_json=as_json
    )
