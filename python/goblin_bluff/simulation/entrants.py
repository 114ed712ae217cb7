"""Who may enter a simulation: a bot of the roster, or a programmer's own class.

This is the only place where a bot's name leads to an import, and only commands lead here.
"""

import pkgutil
from inspect import isabstract

from goblin_bluff.ai import Bot
from goblin_bluff.ai.roster import bot_seed, create_bot, roster
from goblin_bluff.ai.side_matches import Contestant
from goblin_bluff.content import Library


class BotError(Exception):
    """A bot that cannot be found or that broke a match. The message names it and the cause."""


def check_name(game: str, name: str, library: Library) -> str:
    """``name`` as the roster spells it, or a :class:`BotError` that lists the choices."""
    name = name.strip()
    if ":" in name:
        own_class(name)
        return name
    names = roster(game).names(library)
    for spelling in (name, name.lower().replace("_", "-")):
        if spelling in names:
            return spelling
    raise BotError(f"no bot is called {name!r:.60}; try {', '.join(names)}, or module:Class")


def enter(game: str, name: str, seat: int, match_seed: str, library: Library) -> Bot:
    """The bot for a checked ``name``. Side matches are played for a programmer's own."""
    if ":" in name:
        return Contestant(own_class(name)(seat, bot_seed(match_seed, seat)), "player")
    return create_bot(game, name, seat, match_seed, library)


def own_class(name: str) -> type[Bot]:
    """Import the class that ``module:Class`` names."""
    try:
        found = pkgutil.resolve_name(name)
    except Exception as error:  # Importing runs the programmer's code, which may raise anything.
        raise BotError(f"{name} cannot be loaded: {type(error).__name__}: {error}") from error
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise BotError(f"{name} is not a subclass of goblin_bluff.ai.Bot")
    if isabstract(found):
        raise BotError(f"{name} does not define decide()")
    return found
