"""How computer players play side matches: one module here for each that offers a choice."""

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.ai.side_matches.contestant import Contestant

__all__ = ["Contestant", "SideBot"]
