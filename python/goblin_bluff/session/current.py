"""The one session of a running game, shared by its Python nodes."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import msgspec

from goblin_bluff.bluff import CHALLENGE
from goblin_bluff.content import Library
from goblin_bluff.session.director import Director
from goblin_bluff.session.local import SEAT, LocalLink
from goblin_bluff.session.plan import Plan
from goblin_bluff.storage import own_content
from goblin_bluff.storage.choices import Choices
from goblin_bluff.storage.files import Notice, data_folder
from goblin_bluff.storage.matches import Matches, new_match_id
from goblin_bluff.table import Record, Timers


class Choice(Protocol):
    """What a set-up screen hands in."""

    def plan(self, library: Library) -> Plan: ...


class Session:
    """Starts, saves and resumes the matches that the director shows."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.library = Library(folder / own_content.FOLDER)
        self.director = Director()
        self.matches = Matches(folder / "matches", self.notify)
        self.choices = Choices(folder / "choices.json", self.notify)
        self.on_finished: list[Callable[[Record], None]] = []
        """Called as soon as a saved match has an outcome, before any of it is shown."""
        self._match_id: str | None = None
        self._moves_kept: int | None = None
        self._speed = 1.0
        self._timers = Timers()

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
        self._join(LocalLink.begin(plan, self.library))

    def resume(self, match_id: str) -> None:
        """Go on with a saved match, if it can be used. If not, the player has been told why."""
        if record := self.matches.load(match_id):
            self._join(LocalLink.resume(record, self.library), match_id)
            if record.moves and record.rules.get("stack"):  # The opening that said so is past.
                self.director.emit("stacked_match_resumed")

    def rematch(self) -> None:
        """Play the same table again, giving up the present match if it is not over."""
        link = self.director.link
        again = link.rematch() if link else None
        if self._match_id is not None and isinstance(again, LocalLink):
            self.matches.drop(self._match_id)
            self._join(again)
        elif again is not None:
            self.director.join(again)

    def leave(self) -> None:
        self._match_id = None
        self.director.leave()

    def kept(self, match_id: str) -> tuple[Record, int]:
        """A kept match, or with ``""`` the one on the table, and the player's seat in it."""
        link = self.director.link
        if not match_id and isinstance(link, LocalLink):
            return link.record(), SEAT
        if match_id and (record := self.matches.load(match_id)):
            return record, SEAT
        raise LookupError("That match is no longer kept.")

    def set_pace(self, speed: float, call_seconds: float) -> None:
        """Apply the player's presentation speed and call timer (0 waits), now and from now on."""
        self._speed = speed
        self._timers = Timers(by_kind={CHALLENGE: call_seconds} if call_seconds else {})
        if isinstance(link := self.director.link, LocalLink) and self._match_id is not None:
            link.set_pace(self._speed, self._timers)

    def _join(self, link: LocalLink, saved_as: str | None = None) -> None:
        self.leave()
        self._match_id = saved_as or new_match_id()
        self._moves_kept = len(link.table.match.moves) if saved_as else None
        link.set_pace(self._speed, self._timers)
        link.on_progress = self._save
        self.director.join(link)

    def _save(self, link: LocalLink) -> None:
        match_id, moves = self._match_id, len(link.table.match.moves)
        if match_id is None or moves == self._moves_kept:
            return
        record = link.record()
        if record.outcome is not None:
            for listener in self.on_finished:
                listener(record)
        self._match_id, self._moves_kept = self.matches.save(match_id, record), moves


@cache
def session() -> Session:
    return Session(data_folder())
