"""Every one-shot effect. Importing a module of recipes registers them."""

from . import cards, drama, goblins, interface, long_con, sack, scenery, side_matches
from .registry import EFFECTS, Level

__all__ = [
    "EFFECTS",
    "Level",
    "cards",
    "drama",
    "goblins",
    "interface",
    "long_con",
    "sack",
    "scenery",
    "side_matches",
]
