"""The one session of a running game, shared by its Python nodes."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

import msgspec

from goblin_bluff.session.director import Director
from goblin_bluff.session.link import Link
from goblin_bluff.session.local import SEAT, LocalLink
from goblin_bluff.session.plan import Plan
from goblin_bluff.session.saver import Saver
from goblin_bluff.storage import layout
from goblin_bluff.storage.choices import Choices
from goblin_bluff.storage.files import Notice, data_folder
from goblin_bluff.storage.matches import Matches
from goblin_bluff.table import Record
from goblin_bluff.table.score import Score, score_after

if TYPE_CHECKING:
    from goblin_bluff.content import Library


class Choice(Protocol):
    """What a set-up screen hands in."""

    def plan(self, library: Library) -> Plan: ...


class Session:
    """Starts, saves and resumes the matches that the director shows."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.director = Director()
        self.matches = Matches(folder / layout.MATCHES, self.notify)
        self.choices = Choices(folder / layout.CHOICES, self.notify)
        self.on_finished: list[Callable[[Record], None]] = []
        """Called as soon as a saved match has an outcome, before any of it is shown."""
        self._score: Score = ()
        """As it stood before the present match."""
        self._speed = 1.0
        self._call_seconds = 0.0

    @cached_property
    def library(self) -> Library:
        """Imported at first use: it brings YAML and the rules, and the title needs neither."""
        from goblin_bluff.content import Library

        return Library(self.folder / layout.CONTENT)

    def notify(self, notice: Notice) -> None:
        """Tell the player."""
        self.director.emit("notice_raised", notice.template, dict(notice.values))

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
        link = LocalLink.begin(plan, self.library)
        link.keeper = Saver(self.matches, self.on_finished)
        self.join(link)

    def resume(self, match_id: str) -> None:
        """Go on with a saved match, if it can be used. If not, the player has been told why."""
        if record := self.matches.load(match_id):
            link = LocalLink.resume(record, self.library)
            link.keeper = Saver(self.matches, self.on_finished, match_id, len(record.moves))
            self.join(link)
            if record.moves and record.rules.get("stack"):  # The opening that said so is past.
                self.director.emit("stacked_match_resumed")

    def join(self, link: Link) -> None:
        """Leave any match for that of ``link``. Every match reaches the screen this way."""
        self.leave()
        link.set_pace(self._speed, self._call_seconds)
        self.director.join(link)

    def rematch(self) -> None:
        """Play the same table again, giving up the present match if it is not over."""
        score = self.score()
        if again := self.director.link and self.director.link.rematch():
            self.join(again)
            self._score = score

    def score(self) -> Score:
        """The running score of a table on this machine, over the matches played to their end."""
        record = self.director.link.record() if self.director.link else None
        if record is None or record.outcome is None:
            return self._score
        return score_after(self._score, record.players, record.replay())

    def leave(self) -> None:
        self._score = ()
        self.director.leave()

    def kept(self, match_id: str) -> tuple[Record, int]:
        """A kept match, or with ``""`` the one on the table, and the player's seat in it."""
        link = self.director.link
        if record := self.matches.load(match_id) if match_id else link and link.record():
            return record, SEAT
        raise LookupError("That match is no longer kept.")

    def set_pace(self, speed: float, call_seconds: float) -> None:
        """Apply the player's presentation speed and call timer (0 waits), now and from now on."""
        self._speed, self._call_seconds = speed, call_seconds
        if link := self.director.link:
            link.set_pace(self._speed, self._call_seconds)


@cache
def session() -> Session:
    return Session(data_folder())
