"""The list of effects, and how loud each kind is."""

from collections.abc import Callable
from enum import IntEnum

from ..dsp import Recipe


class Level(IntEnum):
    """Loudness in dBFS. The more often a sound is heard, the quieter it is."""

    FAINT = -30
    SOFT = -24
    PLAIN = -19
    BOLD = -15
    HUGE = -12


EFFECTS: dict[str, tuple[Level, Recipe]] = {}


def effect(level: Level) -> Callable[[Recipe], Recipe]:
    """Register a recipe as the effect that has the function's name."""

    def register(recipe: Recipe) -> Recipe:
        EFFECTS[recipe.__name__] = level, recipe
        return recipe

    return register
