"""The one session of a running game, shared by its Python nodes."""

from functools import cache
from typing import Any, Protocol

import msgspec

from goblin_bluff.content import Library
from goblin_bluff.session.director import Director
from goblin_bluff.session.local import LocalLink
from goblin_bluff.session.plan import Plan


class Choice(Protocol):
    """What a set-up screen hands in."""

    def plan(self, library: Library) -> Plan: ...


class Session:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.director = Director()

    def start(self, kind: type[Choice], fields: dict[str, Any]) -> str:
        """Play the match that ``fields`` choose. Return what is wrong with them, if anything."""
        try:
            plan = msgspec.convert(fields, kind).plan(self.library)
        except (ValueError, msgspec.ValidationError) as error:
            return str(error)
        self.play(plan)
        return ""

    def play(self, plan: Plan) -> None:
        """Leave any match, and begin ``plan``."""
        self.director.leave()
        self.director.join(LocalLink.begin(plan, self.library))

    def rematch(self) -> None:
        link = self.director.link
        if link is not None and (again := link.rematch()) is not None:
            self.director.join(again)


@cache
def session() -> Session:
    return Session(Library())
