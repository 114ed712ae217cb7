"""The duel's computer players: the personalities, and the plain habits that measure them."""

from typing import Final

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel.duellist import Duellist
from goblin_bluff.ai.duel.habits import HABITS
from goblin_bluff.ai.side_matches import Contestant
from goblin_bluff.content import Library, Personality

__all__ = ["STAND_IN", "Duellist", "create", "names"]

STAND_IN: Final = "mike"


def names(library: Library) -> list[str]:
    return list(dict.fromkeys([*library.all(Personality), *HABITS]))


def create(name: str, seat: int, seed: int, library: Library) -> Bot:
    personality = library.all(Personality).get(name)
    if personality is None:
        return Contestant(HABITS[name](seat, seed), name)
    return Contestant(Duellist(seat, seed, personality), personality.character)
