"""Makes a bot from its name. Each game's bots live in the package ``ai/<game>``."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Protocol, cast

from goblin_bluff.ai.bot import Bot
from goblin_bluff.catalogue import check_game
from goblin_bluff.game.chance import derive

if TYPE_CHECKING:
    from goblin_bluff.content import Library


class Roster(Protocol):
    """What the package of a game's bots defines."""

    STAND_IN: str
    """Who plays in place of a bot that no longer exists."""

    def names(self, library: Library) -> list[str]:
        """Every name that :meth:`create` takes."""

    def create(self, name: str, seat: int, seed: int, library: Library) -> Bot:
        """A new bot that has heard nothing yet."""


own_bots: dict[str, Callable[[str, int, int | str, Library], Bot]] = {}
"""What this run's command line has loaded, by name. Each takes what `create_bot` does."""


@cache
def roster(game: str) -> Roster:
    """The bots of ``game``. One with none of its own, a lone side match, borrows the duel's."""
    check_game(game)
    own = f"{__package__}.{game}"
    return cast(Roster, import_module(own)) if find_spec(own) else roster("duel")


def bot_seed(match_seed: int | str, seat: int) -> int:
    """The seed of the bot in ``seat``. It tells the bot nothing of the deal."""
    return derive(match_seed, "bot", seat)


def create_bot(game: str, name: str, seat: int, match_seed: int | str, library: Library) -> Bot:
    """The bot ``name`` for a seat of ``game``, or a stand-in if there is no such bot.

    Names arrive from saves, records and the network, so none is ever imported, and a match
    still resumes after its opponent's file has been deleted.
    """
    if name in own_bots:
        return own_bots[name](game, seat, match_seed, library)
    bots = roster(game)
    known = name if name in bots.names(library) else bots.STAND_IN
    return bots.create(known, seat, bot_seed(match_seed, seat), library)
