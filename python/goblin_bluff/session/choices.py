"""What the set-up screens let a player choose, and the match each choice leads to."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.content import Library, Personality
from goblin_bluff.options import DuelOptions, SideMatchOptions
from goblin_bluff.session.plan import Plan
from goblin_bluff.side_matches import DEFAULT
from goblin_bluff.table import Player

YOU: Final = Player("You")


def opponent(name: str, library: Library) -> Player:
    """The computer player with the personality ``name``."""
    personality = library.get(Personality, name)
    return Player(personality.name, personality.character, bot=name)


class DuelChoice(DuelOptions, frozen=True):
    """Casual Mode's set-up, by id."""

    opponent: str = "harold"
    arena: str = "tavern"

    def plan(self, library: Library) -> Plan:
        """Raises ``ValueError``, with the reason, for an unknown id or modifiers in conflict."""
        staging = replace(self.staging(library), arena=self.arena)
        return Plan(self.rules(library), (YOU, opponent(self.opponent, library)), staging)


class SideMatchChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """The Side Match Hall's set-up, by id."""

    opponent: str = "harold"
    name: str = DEFAULT

    def plan(self, library: Library) -> Plan:
        options = SideMatchOptions(side_match=self.name)
        staging = replace(options.staging(library), occasion="hall")
        return Plan(options.rules(library), (YOU, opponent(self.opponent, library)), staging)
