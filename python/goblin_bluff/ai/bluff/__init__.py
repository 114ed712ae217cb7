"""Bluff's computer players, by level. "hard-steve" is `hard` with Steve's temperament."""

from typing import Final

from goblin_bluff.ai.bluff.hard import Hard
from goblin_bluff.ai.bluff.master import Master
from goblin_bluff.ai.bluff.novices import Easy, Medium
from goblin_bluff.ai.bluff.player import BluffBot
from goblin_bluff.ai.bluff.temperament import EVEN, TEMPERAMENTS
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
    return [*LEVELS, *(played_by(level, king) for level in LEVELS for king in TEMPERAMENTS)]


def create(name: str, seat: int, seed: int, library: Library) -> Bot:
    level, _, character = name.partition("-")
    return LEVELS[level](seat, seed, TEMPERAMENTS.get(character, EVEN))


def played_by(level: str, character: str) -> str:
    """The name of the bot that plays at ``level`` as that King would."""
    return f"{level}-{character}" if character in TEMPERAMENTS else level


def level_of(name: str) -> str:
    return name.partition("-")[0]
