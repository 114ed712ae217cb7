"""What Bluff's set-up screen lets a player choose, and the match each choice leads to."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.options import BluffOptions
from goblin_bluff.session.choices import YOU, opponent
from goblin_bluff.session.plan import Plan
from goblin_bluff.table import Player

CAST: Final = ("steve", "mike", "greg", "harold", "goblin-king", "judge")
"""Every King who plays Bluff, in the order that they sit down clockwise from the player."""


def cast_from(first: Sequence[object]) -> list[str]:
    """The whole cast, with those among ``first`` at its head and in that order."""
    return sorted(CAST, key=lambda king: first.index(king) if king in first else len(first))


def rival(king: str, level: str, library: Library) -> Player:
    """That King as a computer player, who brings his temperament to ``level``."""
    from goblin_bluff.ai.bluff import LEVELS, played_by  # It brings numpy, too slow for the launch.

    if level not in LEVELS:
        raise ValueError(f"no level is called {level!r:.40}; try {', '.join(LEVELS)}")
    if king not in CAST:
        raise ValueError(f"no King is called {king!r:.40}; try {', '.join(CAST)}")
    player = opponent(king, library)
    return replace(player, bot=played_by(level, player.character))


class BluffChoice(BluffOptions, frozen=True):
    levels: tuple[str, ...] = ("medium",) * 3
    """One for each computer player, which settles ``seats``."""
    arena: str = "tavern"
    kings: tuple[str, ...] = CAST
    """Who plays at each of the ``levels``. Any more stay away."""

    def plan(self, library: Library) -> Plan:
        """Raises ``ValueError``, with the reason, for an unknown level or too many or too few."""
        options = replace(self, seats=len(self.levels) + 1)
        rules, staging = options.rules(library), options.staging(library)
        if len(set(self.kings[: len(self.levels)])) < len(self.levels):
            raise ValueError("each computer player needs a King of his own")
        rivals = (rival(*seat, library) for seat in zip(self.kings, self.levels, strict=False))
        return Plan(rules, (YOU, *rivals), replace(staging, arena=self.arena))
