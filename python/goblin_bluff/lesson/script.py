"""A lesson as its YAML file gives it."""

from functools import cache
from pathlib import Path
from typing import Any, Final

import msgspec
from msgspec import Struct

from goblin_bluff.catalogue import rules_class
from goblin_bluff.content import document
from goblin_bluff.session.choices import YOU
from goblin_bluff.session.plan import Plan
from goblin_bluff.table import Player, Staging

FOLDER: Final = Path(__file__).parent
OCCASION: Final = "lesson"


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    """One decision of the pupil's."""

    say: str
    """What the coach asks for."""
    allow: tuple[str, ...]
    """The options that may be picked."""
    after: str
    """The type of the event at which the coach says ``remark``."""
    remark: str
    count: int = 1
    """How many options must be picked."""
    otherwise: str = ""
    """Why other cards are refused. Without it, other options are not offered at all."""


class Rival(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    character: str
    moves: tuple[str, ...]
    """His answers in order, each with spaces between its picks."""


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    game: str
    title: str
    rules: dict[str, Any]
    rivals: tuple[Rival, ...]
    welcome: str
    steps: tuple[Step, ...]
    farewell: str
    sequel: str = ""
    """The lesson to offer next."""

    def plan(self) -> Plan:
        rules = msgspec.convert(self.rules, rules_class(self.game), strict=False)
        rivals = (Player(rival.name, rival.character, bot=OCCASION) for rival in self.rivals)
        staging = Staging(title=self.title, occasion=OCCASION, stage=self.game)
        return Plan(rules, (YOU, *rivals), staging)


@cache
def lesson(game: str) -> Lesson:
    """The lesson that teaches ``game`` (or a ruleset of that name), or a ``ValueError``."""
    sources = {path.stem: path for path in sorted(FOLDER.glob("*.yaml"))}
    if game not in sources:
        raise ValueError(f"There is no lesson in {game!r:.40}; try {', '.join(sources)}.")
    return document.load(sources[game], Lesson)
