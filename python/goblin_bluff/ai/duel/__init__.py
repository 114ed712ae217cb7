"""The duel's computer players."""

from typing import Final

from goblin_bluff.ai.bot import Bot
from goblin_bluff.ai.duel.counter import Counter
from goblin_bluff.ai.side_matches import Contestant
from goblin_bluff.content import Library, Personality

STAND_IN: Final = "mike"


def names(library: Library) -> list[str]:
    return list(library.all(Personality))


def create(name: str, seat: int, seed: int, library: Library) -> Bot:
    return Contestant(Counter(seat, seed), name)
