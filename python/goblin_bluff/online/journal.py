"""The server's SQLite file: each table's state, and the steps of its match."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Final

import msgspec

from goblin_bluff.migration import Format, VersionError
from goblin_bluff.online.outbox import Batch
from goblin_bluff.online.state import state_from_version_1

FILE_NAME: Final = "tables.sqlite3"

# Steps of all tables share one log without an index, so a commit of many moves writes one page.
_SCHEMA: Final = (
    "CREATE TABLE tables (code TEXT PRIMARY KEY, state TEXT NOT NULL, match_key INTEGER)",
    "CREATE TABLE steps (id INTEGER PRIMARY KEY, match_key INTEGER NOT NULL, step TEXT NOT NULL)",
    "CREATE TABLE set_aside (code TEXT, cause TEXT, state TEXT, steps TEXT)",
)
_SAVE: Final = """
INSERT OR REPLACE INTO tables
VALUES (:code, CAST(:state AS TEXT), json_extract(CAST(:state AS TEXT), '$.deal.key'))
"""
_TRIM: Final = """
DELETE FROM steps WHERE id < coalesce(
    (SELECT id FROM steps WHERE match_key IN (SELECT match_key FROM tables) ORDER BY id LIMIT 1),
    (SELECT max(id) + 1 FROM steps))
"""


def _part_people_from_seats(db: sqlite3.Connection) -> sqlite3.Connection:
    for code, state in db.execute("SELECT code, CAST(state AS BLOB) FROM tables").fetchall():
        # A damaged state stays as it is, and is set aside when the server cannot resume it.
        with suppress(msgspec.DecodeError, LookupError, TypeError):
            upgraded = msgspec.json.encode(state_from_version_1(msgspec.json.decode(state)))
            db.execute(_SAVE, {"code": code, "state": upgraded})
    return db


FORMAT: Final = Format(_part_people_from_seats)


class JournalError(Exception):
    """The journal cannot be used. The message names the file and the cause."""


class Journal:
    """One process holds it at a time, and uses it from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        with self._explained(), ExitStack() as undo:
            folder.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)  # It will hold every hand.
            self._db = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            undo.callback(self._db.close)
            self._prepare()
            undo.pop_all()

    def tables(self) -> Iterator[tuple[str, bytes, list[bytes]]]:
        """Each table's code and state, and the steps of its match in order."""
        with self._explained():
            rows = self._db.execute("SELECT code, CAST(state AS BLOB), match_key FROM tables")
            tables = rows.fetchall()
            steps: defaultdict[int, list[bytes]] = defaultdict(list)
            for key, step in self._db.execute(
                "SELECT match_key, CAST(step AS BLOB) FROM steps"
                " WHERE match_key IN (SELECT match_key FROM tables) ORDER BY id"
            ):
                steps[key].append(step)
        for code, state, key in tables:
            yield code, state, steps.pop(key, [])

    def commit(self, batch: Batch) -> None:
        """Write all of ``batch`` or none, and return once it would survive a power cut."""
        with self._explained(), self._db as db:
            db.executemany("INSERT INTO steps VALUES (NULL, ?, CAST(? AS TEXT))", batch.steps)
            for code, state in batch.tables.items():
                if state is None:
                    db.execute("DELETE FROM tables WHERE code = ?", (code,))
                else:
                    db.execute(_SAVE, {"code": code, "state": state})

    def trim(self) -> None:
        """Drop the steps that are older than every standing table's match."""
        with self._explained(), self._db as db:
            db.execute(_TRIM)

    def set_aside(self, code: str, cause: str, state: bytes, steps: list[bytes]) -> None:
        """Keep a table that cannot be resumed, where it is in nobody's way."""
        row = (
            code,
            cause,
            state.decode(errors="replace"),
            b"\n".join(steps).decode(errors="replace"),
        )
        with self._explained(), self._db as db:
            db.execute("INSERT INTO set_aside VALUES (?, ?, ?, ?)", row)
            db.execute("DELETE FROM tables WHERE code = ?", (code,))

    def close(self) -> None:
        self._db.close()

    def _prepare(self) -> None:
        db = self._db
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        [version] = db.execute("PRAGMA user_version").fetchone()
        if version:
            FORMAT.check(version)
        elif db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it is another program's database")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync alone leaves it in the drive's cache.
        with db:
            db.execute("BEGIN EXCLUSIVE")
            if version:
                FORMAT.upgrade(db, version)
            else:
                for statement in _SCHEMA:
                    db.execute(statement)
            if version != FORMAT.version:
                db.execute(f"PRAGMA user_version = {FORMAT.version}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error, VersionError) as error:
            locked = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            cause = "another server is using it" if locked else getattr(error, "strerror", error)
            raise JournalError(f"the journal {self.path} cannot be used: {cause}") from None
