"""The Ladder as its YAML file gives it, and the duel that each rung stands for."""

from functools import cache
from pathlib import Path
from typing import Annotated, Final, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from goblin_bluff.cards import Card
from goblin_bluff.content import Library, document
from goblin_bluff.duel import Stack
from goblin_bluff.options import DuelOptions
from goblin_bluff.session.choices import YOU, opponent
from goblin_bluff.session.plan import Plan
from goblin_bluff.side_matches import DEFAULT
from goblin_bluff.side_matches.hall import side_match_pool

SOURCE: Final = Path(__file__).with_name("ladder.yaml")
OCCASION: Final = "ladder"

Speech = Annotated[dict[Literal["king", "you", "coach"], str], Meta(min_length=1, max_length=1)]
"""A speaker and his words."""


class Rung(Struct, frozen=True, forbid_unknown_fields=True):
    opponent: str
    """A personality's id, which is also the rung's."""
    arena: str
    ruleset: str
    before: tuple[Speech, ...]
    won: tuple[Speech, ...]
    lost: tuple[Speech, ...]
    hints: Annotated[tuple[str, ...], Meta(min_length=1)]
    modifiers: tuple[str, ...] = ()
    side_matches: tuple[str, ...] = (DEFAULT,)
    dealt: tuple[Card, ...] = ()
    """Cards stacked into the player's hand, which they get whoever starts."""

    def plan(self, library: Library, *, timed: bool = True) -> Plan:
        """The rung's duel. Unless ``timed``, side matches against the clock are left out."""
        variant = _built_in().variant(self.ruleset, self.modifiers)
        pool = [name for name in self.side_matches if name in side_match_pool(name, timed=timed)]
        stack = Stack(hands=(self.dealt, ())) if self.dealt else None
        staging = DuelOptions(ruleset=self.ruleset, modifiers=self.modifiers).staging(_built_in())
        return Plan(
            replace(variant.rules(pool or (DEFAULT,)), stack=stack),
            (YOU, opponent(self.opponent, library)),
            replace(staging, arena=self.arena, occasion=OCCASION, stage=self.opponent),
        )


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    rungs: tuple[Rung, ...]
    """From the bottom up."""
    ending: str


@cache
def _built_in() -> Library:
    """A player's own file may have taken the id of one of the game's rulesets."""
    return Library()


@cache
def campaign() -> Campaign:
    return document.load(SOURCE, Campaign)
