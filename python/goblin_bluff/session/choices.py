"""What the set-up screens let a player choose, and the match each choice leads to."""

from typing import Final

from msgspec import Struct

from goblin_bluff.content import Library, Personality
from goblin_bluff.session.plan import Plan
from goblin_bluff.side_matches import DEFAULT, SideMatchRules, side_matches
from goblin_bluff.side_matches.hall import side_match_pool
from goblin_bluff.table import Player, Staging

YOU: Final = Player("You")


def opponent(name: str, library: Library) -> Player:
    """The computer player with the personality ``name``."""
    personality = library.get(Personality, name)
    return Player(personality.name, personality.character, bot=name)


class DuelChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """Casual Mode's set-up, by id."""

    opponent: str = "harold"
    arena: str = "tavern"
    ruleset: str = "classic"
    modifiers: tuple[str, ...] = ()
    side_match: str = DEFAULT
    timed_side_matches: bool = True

    def plan(self, library: Library) -> Plan:
        """Raises ``ValueError``, with the reason, for an unknown id or modifiers in conflict."""
        variant = library.variant(self.ruleset, self.modifiers)
        return Plan(
            variant.rules(side_match_pool(self.side_match, timed=self.timed_side_matches)),
            (YOU, opponent(self.opponent, library)),
            Staging(self.arena, variant.title, variant.bursts, variant.comedy),
        )


class SideMatchChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """The Side Match Hall's set-up, by id."""

    opponent: str = "harold"
    name: str = DEFAULT

    def plan(self, library: Library) -> Plan:
        rules = SideMatchRules(name=self.name)
        staging = Staging(title=side_matches()[self.name].TITLE, occasion="hall")
        return Plan(rules, (YOU, opponent(self.opponent, library)), staging)
