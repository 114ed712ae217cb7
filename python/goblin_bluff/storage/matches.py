"""Saved and finished matches: one record a file, named after the moment the match began."""

import secrets
from datetime import UTC, datetime
from pathlib import Path
from typing import Final

import msgspec

from goblin_bluff.storage import seat_record
from goblin_bluff.storage.disk import Lock
from goblin_bluff.storage.files import NOT_SAVED, DamagedError, Notice, Notify, StoredFile
from goblin_bluff.storage.match_index import (
    FINISHED,
    ONLINE,
    SHELVES,
    UNFINISHED,
    Filter,
    MatchIndex,
    Summary,
)
from goblin_bluff.storage.seat_record import SeatRecord, SeatSummary
from goblin_bluff.table import Record, RecordError
from goblin_bluff.table.record import FORMAT

_ID_TIME: Final = "%Y-%m-%d-%H%M%S"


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
    return f"{datetime.now(UTC):{_ID_TIME}}-{secrets.token_hex(3)}"


def began_at(match_id: str) -> datetime | None:
    """When a match began, in this computer's time zone; ``None`` if its file has been renamed."""
    try:
        return datetime.strptime(match_id[:17], _ID_TIME).replace(tzinfo=UTC).astimezone()
    except (ValueError, OverflowError, OSError):
        return None


class Matches:
    """Every match has its own file, so beginning one never costs another."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self._folder = folder
        self._notify = notify
        self._save_failure: str | None = None
        self._records: dict[Path, _RecordFile] = {}
        self._heads: dict[Path, StoredFile[Summary]] = {}
        self.index = MatchIndex(folder, self._summary)

    def save(self, match_id: str, record: Record) -> str:
        """Keep ``record``, and return its id. Once it has an outcome it moves among the finished.

        If another running copy has played the same match on, this one parts from it under a new id.
        """
        shelves = (UNFINISHED,) if record.outcome is None else SHELVES
        with Lock(self._folder):
            if self._record(UNFINISHED, match_id).changed_elsewhere():
                match_id = new_match_id()
            unfinished = self._record(UNFINISHED, match_id)
            with self.index.changing(match_id, *shelves) as written:
                shelf = UNFINISHED if record.outcome is None else FINISHED
                if self._record(shelf, match_id).save(record):
                    written[shelf] = msgspec.convert(record, Summary, from_attributes=True)
                    self._save_failure = None
                    if shelf == FINISHED:
                        unfinished.delete()
        return match_id

    def drop(self, match_id: str) -> None:
        """Forget an unfinished match, unless another running copy has played it on."""
        with Lock(self._folder), self.index.changing(match_id, UNFINISHED):
            if not (unfinished := self._record(UNFINISHED, match_id)).changed_elsewhere():
                unfinished.delete()

    def delete(self, match_id: str) -> None:
        """Remove a match at the player's word, whichever shelf it is on."""
        with Lock(self._folder), self.index.changing(match_id, *SHELVES):
            for shelf in SHELVES:
                self._head(shelf, match_id).delete()

    def keep_online(self, key: str, record: SeatRecord) -> None:
        """Store ``record``, unless a match with that ``key`` is here, as it is after a rejoin."""
        if not any((self._folder / ONLINE).glob(f"*-{key}.json")):
            match_id = f"{new_match_id()}-{key}"
            with Lock(self._folder), self.index.changing(match_id, FINISHED, ONLINE):
                self._online(match_id).save(record)

    def load_online(self, match_id: str) -> SeatRecord | None:
        return self._online(match_id).load()

    def load(self, match_id: str) -> Record | None:
        """A kept match, verified by replaying it; ``None`` if it is missing or cannot be used."""
        return self._record(FINISHED, match_id).load() or self._record(UNFINISHED, match_id).load()

    def finished(self) -> dict[str, Summary]:
        """Those played here, by id, the latest first."""
        return self.index.summaries(Filter((FINISHED,)))

    def unfinished(self) -> dict[str, Summary]:
        """By id, the one last played first."""
        return self.index.summaries(Filter((UNFINISHED,)))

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

    def _online(self, match_id: str) -> StoredFile[SeatRecord]:
        path = self._path(ONLINE, match_id)
        return StoredFile(path, SeatRecord, form=seat_record.FORMAT, notify=self._tell)

    def _head(self, shelf: str, match_id: str) -> StoredFile[Summary]:
        """Each file is remembered, so that the same trouble is told only once."""
        kind, form = (SeatSummary, seat_record.FORMAT) if shelf == ONLINE else (Summary, FORMAT)
        path = self._path(shelf, match_id)
        return self._heads.setdefault(path, StoredFile(path, kind, form=form, notify=self._notify))

    def _summary(self, shelf: str, match_id: str) -> Summary | None:
        if shelf == UNFINISHED and self._path(FINISHED, match_id).exists():
            return None  # A crash came between finishing a match and dropping its save.
        return self._head(shelf, match_id).load()
