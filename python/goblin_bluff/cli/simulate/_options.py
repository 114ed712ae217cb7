"""The options that simulations share, and what they name."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.duel import DuelRules
from goblin_bluff.options import DuelOptions
from goblin_bluff.storage.own_content import own_library
from goblin_bluff.terminal.console import say
from goblin_bluff.terminal.series import explained

Players = Annotated[
    str, typer.Option(metavar="A,B", help="Bots by name, or module:Class for your own.")
]
Matches = Annotated[int, typer.Option(min=1, max=10_000_000, metavar="N", help="How many.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def load_library() -> Library:
    """The game's content and the user's own, after telling of any file that is left out."""
    found = own_library()
    for problem in found.problems:
        say(f"Left out: {problem}")
    return found


def player_names(players: str) -> list[str]:
    """The names in a `--players` option. Own bots are then importable from the current folder."""
    if ":" in players and (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    return [name.strip() for name in players.split(",") if name.strip()]


def duel_rules(library: Library, chosen: DuelOptions) -> DuelRules:
    """The rules that ``chosen`` names. An id may be typed as its file is named, with ``_``."""
    ruleset, *modifiers = (name.replace("_", "-") for name in (chosen.ruleset, *chosen.modifiers))
    with explained():
        return replace(chosen, ruleset=ruleset, modifiers=tuple(modifiers)).rules(library)
