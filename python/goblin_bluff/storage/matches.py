"""Saved and finished matches: one record a file, named after the moment the match began."""

import os
import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

from msgspec import Struct

from goblin_bluff.game import Outcome
from goblin_bluff.storage.disk import Lock
from goblin_bluff.storage.files import NOT_SAVED, DamagedError, Notice, Notify, StoredFile
from goblin_bluff.table import Player, Record, RecordError, Staging
from goblin_bluff.table.record import FORMAT

UNFINISHED: Final = "unfinished"
FINISHED: Final = "finished"


class Summary(Struct, frozen=True):
    """The head of a record, which is all that a list of matches reads."""

    version: int
    game: str
    players: tuple[Player, ...]
    staging: Staging
    outcome: Outcome | None
    seat: int = 0
    """The player's. Only an online match has another than the first."""


class _RecordFile(StoredFile[Record]):
    def decode(self, text: str) -> Record:
        record = super().decode(text)
        try:
            record.replay()
        except RecordError as error:
            raise DamagedError(str(error)) from None
        if record.outcome is None and any(player.bot is None for player in record.players[1:]):
            raise DamagedError("players: each but the first needs a bot, or nobody would move")
        return record


def new_match_id() -> str:
    """A file name that sorts by time and starts with the UTC date, ``2026-03-01``."""
    return f"{datetime.now(UTC):%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}"


class Matches:
    """Every match has its own file, so beginning one never costs another."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self._folder = folder
        self._notify = notify
        self._save_failure: str | None = None
        self._records: dict[Path, _RecordFile] = {}
        self._summaries: dict[Path, StoredFile[Summary]] = {}

    def save(self, match_id: str, record: Record) -> str:
        """Keep ``record``, and return its id. Once it has an outcome it moves among the finished.

        If another running copy has played the same match on, this one parts from it under a new id.
        """
        with Lock(self._folder):
            if self._record(UNFINISHED, match_id).changed_elsewhere():
                match_id = new_match_id()
            unfinished = self._record(UNFINISHED, match_id)
            if record.outcome is None:
                saved = unfinished.save(record)
            elif saved := self._record(FINISHED, match_id).save(record):
                unfinished.delete()
        if saved:
            self._save_failure = None
        return match_id

    def drop(self, match_id: str) -> None:
        """Forget an unfinished match, unless another running copy has played it on."""
        with Lock(self._folder):
            if not (unfinished := self._record(UNFINISHED, match_id)).changed_elsewhere():
                unfinished.delete()

    def load(self, match_id: str) -> Record | None:
        """A kept match, verified by replaying it; ``None`` if it is missing or cannot be used."""
        return self._record(FINISHED, match_id).load() or self._record(UNFINISHED, match_id).load()

    def finished(self) -> dict[str, Summary]:
        """By id, the latest first."""
        return self._list(FINISHED, self._ids(FINISHED))

    def unfinished(self) -> dict[str, Summary]:
        """By id, the one last played first."""
        # A crash between finishing a match and dropping its save leaves it in both folders.
        done = set(self._ids(FINISHED))
        return self._list(UNFINISHED, [name for name in self._ids(UNFINISHED) if name not in done])

    def _tell(self, notice: Notice) -> None:
        """A full disk fails the file of every match, and is told once, until a save works."""
        if notice.template == NOT_SAVED:
            if notice.values["cause"] == self._save_failure:
                return
            self._save_failure = notice.values["cause"]
        self._notify(notice)

    def _path(self, shelf: str, match_id: str) -> Path:
        return self._folder / shelf / f"{Path(match_id).name}.json"

    def _record(self, shelf: str, match_id: str) -> _RecordFile:
        path = self._path(shelf, match_id)
        if path not in self._records:
            self._records[path] = _RecordFile(path, Record, form=FORMAT, notify=self._tell)
        return self._records[path]

    def _ids(self, shelf: str) -> list[str]:
        try:
            with os.scandir(self._folder / shelf) as entries:
                files = [
                    (entry.stat().st_mtime_ns, entry.name.removesuffix(".json"))
                    for entry in entries
                    if entry.name.endswith(".json") and entry.name.isprintable() and entry.is_file()
                ]
        except OSError:
            return []
        return [name for _, name in sorted(files, reverse=True)]

    def _list(self, shelf: str, ids: list[str]) -> dict[str, Summary]:
        found = {}
        for match_id in ids:
            path = self._path(shelf, match_id)
            file = StoredFile(path, Summary, form=FORMAT, notify=self._notify)
            # Each file is remembered, so that the same trouble is told only once.
            if summary := self._summaries.setdefault(path, file).load():
                found[match_id] = summary
        return found
