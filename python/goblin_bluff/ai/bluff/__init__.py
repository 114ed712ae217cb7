"""Bluff's computer players, by level."""

from typing import Final

from goblin_bluff.ai.bluff.hard import Hard
from goblin_bluff.ai.bluff.master import Master
from goblin_bluff.ai.bluff.novices import Easy, Medium
from goblin_bluff.ai.bluff.player import BluffBot
from goblin_bluff.ai.bot import Bot
from goblin_bluff.content import Library

LEVELS: Final[dict[str, type[BluffBot]]] = {
    "easy": Easy,
    "medium": Medium,
    "hard": Hard,
    "master": Master,
}
STAND_IN: Final = "medium"


def names(library: Library) -> list[str]:
    return list(LEVELS)


def create(name: str, seat: int, seed: int, library: Library) -> Bot:
    return LEVELS[name](seat, seed)
