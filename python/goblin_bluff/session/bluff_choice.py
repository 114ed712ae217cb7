"""What Bluff's set-up screen lets a player choose, and the match each choice leads to."""

from typing import Final

from msgspec.structs import replace

from goblin_bluff.ai.roster import roster
from goblin_bluff.bluff import BluffRules
from goblin_bluff.content import Library
from goblin_bluff.options import BluffOptions
from goblin_bluff.session.choices import YOU, opponent
from goblin_bluff.session.plan import Plan
from goblin_bluff.table import Player

CAST: Final = ("steve", "goblin-king", "harold", "greg", "judge")
"""Who sits down, clockwise from the player. Here a King is a face: his level does the playing."""


def rival(place: int, level: str, library: Library) -> Player:
    """The computer player ``place`` seats after the first, playing at ``level``."""
    levels = roster(BluffRules.GAME).names(library)
    if level not in levels:
        raise ValueError(f"no level is called {level!r:.40}; try {', '.join(levels)}")
    return replace(opponent(CAST[place], library), bot=level)


class BluffChoice(BluffOptions, frozen=True):
    levels: tuple[str, ...] = ("medium",) * 3
    """One for each computer player, which settles ``seats``."""
    arena: str = "tavern"

    def plan(self, library: Library) -> Plan:
        """Raises ``ValueError``, with the reason, for an unknown level or too many or too few."""
        options = replace(self, seats=len(self.levels) + 1)
        rules, staging = options.rules(library), options.staging(library)
        rivals = (rival(place, level, library) for place, level in enumerate(self.levels))
        return Plan(rules, (YOU, *rivals), replace(staging, arena=self.arena))
