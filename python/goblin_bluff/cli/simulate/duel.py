"""`simulate duel`: two bots, many duels."""

from collections.abc import Sequence
from typing import Annotated

import typer

from goblin_bluff.cli.simulate import _shared as shared
from goblin_bluff.content import Library
from goblin_bluff.duel import DuelRules

RulesetId = Annotated[str, typer.Option(metavar="ID", help="classic, quick, marathon or your own.")]
ModifierIds = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="A modifier; may be repeated.")
]


def duel_rules(library: Library, ruleset: str, modifiers: Sequence[str] | None) -> DuelRules:
    """The rules that those options name, however they are capitalised."""
    ruleset, *others = (
        name.strip().lower().replace("_", "-") for name in (ruleset, *(modifiers or ()))
    )
    with shared.explained():
        return library.variant(ruleset, others).rules()


def command(
    players: shared.Players = "judge,always-call",
    ruleset: RulesetId = "classic",
    modifier: ModifierIds = None,
    matches: shared.Matches = 1000,
    seed: shared.Seed = 0,
    jobs: shared.Jobs = None,
    as_json: shared.AsJson = False,
) -> None:
    """Play duels between two bots, who take turns to start, and print their wins."""
    library = shared.load_library()
    rules = duel_rules(library, ruleset, modifier)
    names = shared.split(players)
    shared.simulate(rules, names, library, matches=matches, seed=seed, jobs=jobs, as_json=as_json)
