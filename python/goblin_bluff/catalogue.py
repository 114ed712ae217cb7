"""The games there are, by the name that records and messages give them."""

from typing import Any, Final

import msgspec

from goblin_bluff.bluff import BluffRules
from goblin_bluff.duel import DuelRules
from goblin_bluff.game import Rules
from goblin_bluff.side_matches import SideMatchRules

GAMES: Final[dict[str, type[Rules]]] = {
    rules.GAME: rules for rules in (DuelRules, BluffRules, SideMatchRules)
}


def check_game(game: str) -> None:
    """Raise a ``ValueError`` that names the choices unless there is such a ``game``."""
    if game not in GAMES:
        raise ValueError(f"no game is called {game!r:.40}; try {', '.join(GAMES)}")


def rules_from(game: str, fields: dict[str, Any]) -> Rules:
    """The rules of ``game`` from plain data; a ``ValueError`` says what is wrong with it."""
    check_game(game)
    try:
        return msgspec.convert(fields, GAMES[game])
    except msgspec.ValidationError as error:
        raise ValueError(f"the rules of {game} are not valid: {error}") from None
