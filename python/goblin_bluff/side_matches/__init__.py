"""Short symmetric contests for two. Each is one module here, found by its file name."""

from goblin_bluff.side_matches.base import (
    SideMatch,
    SideMatchEnded,
    SideMatchStarted,
    SideView,
    Wager,
)
from goblin_bluff.side_matches.hall import DEFAULT, SideMatchRules, side_match, side_matches
from goblin_bluff.side_matches.stakes import Stakes

__all__ = [
    "DEFAULT",
    "SideMatch",
    "SideMatchEnded",
    "SideMatchRules",
    "SideMatchStarted",
    "SideView",
    "Stakes",
    "Wager",
    "side_match",
    "side_matches",
]
