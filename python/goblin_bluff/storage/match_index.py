"""An index of the kept matches, so that listing them takes no longer when there are thousands.

The files are the truth. The index is checked against a folder whenever that has been changed by
anyone else, and is made afresh if it is missing or damaged. It also numbers the matches in the
order in which they were saved, which no clock can upset.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Final, NamedTuple, TypeVar

import msgspec
from msgspec import Struct

from goblin_bluff.game import Outcome
from goblin_bluff.table import Player, Staging

T = TypeVar("T")

UNFINISHED: Final = "unfinished"
FINISHED: Final = "finished"
ONLINE: Final = "online"
SHELVES: Final = (UNFINISHED, FINISHED, ONLINE)
FILE: Final = ".index-2.sqlite3"
"""It is never migrated: another layout takes another name, and is built from the files."""

# Every filter has an index in the order of the list, and triggers keep the counts.
_SCHEMA: Final = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS shelves (shelf TEXT PRIMARY KEY, stamp INTEGER);
CREATE TABLE IF NOT EXISTS matches (
    place INTEGER PRIMARY KEY AUTOINCREMENT, unfinished INTEGER, shelf TEXT, id TEXT,
    game TEXT, occasion TEXT, result TEXT, rival TEXT, summary BLOB, UNIQUE (shelf, id));
CREATE INDEX IF NOT EXISTS by_place ON matches (unfinished, place, occasion);
CREATE INDEX IF NOT EXISTS by_shelf ON matches (shelf, unfinished, place, occasion);
CREATE INDEX IF NOT EXISTS by_game ON matches (game, unfinished, place, shelf);
CREATE INDEX IF NOT EXISTS by_occasion ON matches (occasion, unfinished, place, shelf);
CREATE TABLE IF NOT EXISTS counts (
    shelf, game, occasion, result, rival, matches, UNIQUE (shelf, game, occasion, result, rival));
CREATE TRIGGER IF NOT EXISTS added AFTER INSERT ON matches BEGIN
    INSERT INTO counts VALUES (new.shelf, new.game, new.occasion, new.result, new.rival, 1)
    ON CONFLICT (shelf, game, occasion, result, rival) DO UPDATE SET matches = matches + 1;
END;
CREATE TRIGGER IF NOT EXISTS removed AFTER DELETE ON matches BEGIN
    UPDATE counts SET matches = matches - 1 WHERE (shelf, game, occasion, result, rival)
    = (old.shelf, old.game, old.occasion, old.result, old.rival);
END;
"""
_ADD: Final = "INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
_DROP: Final = "DELETE FROM matches WHERE shelf = ? AND id = ?"
_STAMP: Final = "INSERT OR REPLACE INTO shelves VALUES (?, ?)"
_HALL: Final = "hall"
_NO_EARLIER_HALL_SAVE: Final = f"""(NOT unfinished OR occasion != '{_HALL}' OR place = (
    SELECT max(place) FROM matches WHERE unfinished = 1 AND occasion = '{_HALL}'))"""


class Summary(Struct, frozen=True):
    """The head of a record, which is all that a list of matches reads."""

    version: int
    game: str
    players: tuple[Player, ...]
    staging: Staging
    outcome: Outcome | None
    seat: int = 0
    """The player's. Only an online match has another than the first."""

    @property
    def result(self) -> str:
        if self.outcome is None:
            return "unfinished"
        winners = self.outcome.winners
        return "won" if self.seat in winners else "lost" if winners else "drawn"

    @property
    def rival(self) -> str:
        """The bot across the table, if there is one."""
        return (self.players[-1 if self.seat == 0 else 0].bot or "") if self.players else ""


class Filter(Struct, frozen=True):
    """Which matches to list. An empty ``game`` or ``occasion`` lets any through."""

    shelves: tuple[str, ...] = SHELVES
    game: str = ""
    occasion: str = ""
    every_hall_save: bool = True
    """If not, only the latest of the Hall's unfinished games is listed."""


class Count(NamedTuple):
    shelf: str
    game: str
    occasion: str
    result: str
    rival: str
    matches: int


class _InPlay(NamedTuple):
    """The unfinished match that was saved last. Its further moves change nothing that is listed."""

    id: str = ""
    stamp_in_index: int = 0
    stamp_now: int = 0
    """Of its shelf, after its latest save."""


class MatchIndex:
    """``read`` gives the summary of a file on a shelf, or ``None`` if it cannot be used."""

    def __init__(self, folder: Path, read: Callable[[str, str], Summary | None]) -> None:
        self._folder = folder
        self._read = read
        self._in_memory: sqlite3.Connection | None = None
        self._in_play = _InPlay()

    def summaries(self, wanted: Filter, start: int = 0, most: int = -1) -> dict[str, Summary]:
        """By id: the unfinished first, and otherwise the one last saved first."""
        hall = "TRUE" if wanted.every_hall_save else _NO_EARLIER_HALL_SAVE
        rows = self._select(
            "SELECT id, summary FROM matches",
            wanted,
            f"AND {hall} ORDER BY unfinished DESC, place DESC LIMIT {most:d} OFFSET {start:d}",
        )
        return {name: msgspec.json.decode(summary, type=Summary) for name, summary in rows}

    def counts(self, wanted: Filter) -> list[Count]:
        """Every Hall save is counted."""
        rows = self._select("SELECT * FROM counts", wanted, "AND matches > 0")
        return [Count(*row) for row in rows]

    def total(self, wanted: Filter) -> int:
        """How many matches :meth:`summaries` would give."""
        counts = self.counts(wanted)
        hall = sum(
            each.matches for each in counts if (each.shelf, each.occasion) == (UNFINISHED, _HALL)
        )
        hidden = 0 if wanted.every_hall_save else max(hall - 1, 0)
        return sum(each.matches for each in counts) - hidden

    @contextmanager
    def changing(self, match_id: str, *shelves: str) -> Iterator[dict[str, Summary]]:
        """Note what the block does to one match's files, so that no folder has to be read again.

        It may put the summary of what it wrote in the dictionary, by shelf, to spare a reading.
        """
        before, written = self._stamps(shelves), dict[str, Summary]()
        yield written
        after, in_play = self._stamps(shelves), self._in_play
        if UNFINISHED in written and (match_id, before[UNFINISHED]) == (
            in_play.id,
            in_play.stamp_now,
        ):
            self._in_play = in_play._replace(stamp_now=after[UNFINISHED])
            return

        def note(db: sqlite3.Connection) -> None:
            self._catch_up(db, before)
            for shelf in shelves:
                self._index(db, shelf, match_id, written.get(shelf))
            db.executemany(_STAMP, after.items())

        self._attempt(note)
        if UNFINISHED in written:
            self._in_play = _InPlay(match_id, after[UNFINISHED], after[UNFINISHED])

    def _select(self, what: str, wanted: Filter, rest: str) -> list[Any]:
        """Only the conditions that narrow the search are written, so that SQLite uses an index."""
        shelves = wanted.shelves if wanted.shelves != SHELVES else ()
        narrowing = {"game": wanted.game, "occasion": wanted.occasion}
        conditions = [f"{column} = ?" for column, value in narrowing.items() if value]
        conditions.append(f"shelf IN ({', '.join('?' * len(shelves))})" if shelves else "TRUE")
        values = [*filter(None, narrowing.values()), *shelves]

        def select(db: sqlite3.Connection) -> list[Any]:
            self._catch_up(db, self._stamps(wanted.shelves))
            return db.execute(f"{what} WHERE {' AND '.join(conditions)} {rest}", values).fetchall()

        return self._attempt(select)

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do ``work`` in the index's file or, where that fails, in one kept in memory."""
        path = self._folder / FILE
        try:
            # It is closed each time, so that it never stands in the way of a backup or a deletion.
            with closing(sqlite3.connect(path, timeout=1)) as db, db:
                return work(db.executescript(_SCHEMA).connection)
        except sqlite3.OperationalError:
            pass  # There is no folder yet, or it is read-only or full.
        except sqlite3.DatabaseError:
            with suppress(OSError):
                path.unlink()
        if self._in_memory is None:
            self._in_memory = sqlite3.connect(":memory:").executescript(_SCHEMA).connection
        with self._in_memory as db:
            return work(db)

    def _stamps(self, shelves: Sequence[str]) -> dict[str, int]:
        return {shelf: _stamp(self._folder / shelf) for shelf in shelves}

    def _catch_up(self, db: sqlite3.Connection, stamps: dict[str, int]) -> None:
        """Index what others have changed. New files can only be put in order by their dates."""
        known, news = dict(db.execute("SELECT shelf, stamp FROM shelves")), []
        for shelf, stamp in stamps.items():
            noted = known.get(shelf, 0)
            if stamp == noted or _InPlay(self._in_play.id, noted, stamp) == self._in_play:
                continue
            files = _files_in(self._folder / shelf)
            indexed = {
                row[0] for row in db.execute("SELECT id FROM matches WHERE shelf = ?", (shelf,))
            }
            gone = [(shelf, name) for name in indexed - files.keys()]
            db.executemany(_DROP, gone)
            news += [(files[name], name, shelf) for name in files.keys() - indexed]
            db.execute(_STAMP, (shelf, stamp))
        for _, name, shelf in sorted(news):
            self._index(db, shelf, name)

    def _index(
        self, db: sqlite3.Connection, shelf: str, name: str, head: Summary | None = None
    ) -> None:
        """Give a file the latest place, or drop it if it is gone or cannot be used."""
        db.execute(_DROP, (shelf, name))
        if head := head or self._read(shelf, name):
            about = head.game, head.staging.occasion, head.result, head.rival
            db.execute(_ADD, (shelf == UNFINISHED, shelf, name, *about, msgspec.json.encode(head)))


def _stamp(folder: Path) -> int:
    """It differs once a file has been added, replaced or removed. Only that is asked of it."""
    try:
        return folder.stat().st_mtime_ns
    except OSError:
        return 0


def _files_in(folder: Path) -> dict[str, int]:
    """The ids on a shelf, each with the date of its file."""
    try:
        with os.scandir(folder) as entries:
            return {
                entry.name.removesuffix(".json"): entry.stat().st_mtime_ns
                for entry in entries
                if entry.name.endswith(".json") and entry.name.isprintable() and entry.is_file()
            }
    except OSError:
        return {}
