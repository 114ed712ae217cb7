"""The games there are, by the name that records and messages give them."""

from pkgutil import resolve_name
from typing import Any, Final

import msgspec

from goblin_bluff.game import Rules

GAMES: Final = {
    "duel": "goblin_bluff.duel:DuelRules",
    "bluff": "goblin_bluff.bluff:BluffRules",
    "side_match": "goblin_bluff.side_matches:SideMatchRules",
}
"""Where each game's rules are. They are imported on demand, as listing saves needs none."""


def check_game(game: str) -> None:
    """Raise a ``ValueError`` that names the choices unless there is such a ``game``."""
    if game not in GAMES:
        raise ValueError(f"no game is called {game!r:.40}; try {', '.join(GAMES)}")


def rules_class(game: str) -> type[Rules]:
    check_game(game)
    found: type[Rules] = resolve_name(GAMES[game])
    return found


def rules_from(game: str, fields: dict[str, Any]) -> Rules:
    """The rules of ``game`` from plain data; a ``ValueError`` says what is wrong with it."""
    try:
        return msgspec.convert(fields, rules_class(game))
    except msgspec.ValidationError as error:
        raise ValueError(f"the rules of {game} are not valid: {error}") from None
