"""How far the player has climbed the Royal Ladder."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final

from msgspec import Struct

from goblin_bluff.migration import Document, Format
from goblin_bluff.storage.files import Notify, StoredFile

FORMAT: Final = Format[Document]()
MOST_BYTES: Final = 64 * 1024


class _Stored(Struct):
    version: int = FORMAT.version
    beaten: tuple[str, ...] = ()
    """Rungs by id, not by number, so that a change to their order takes no win away."""


class Progress:
    """Wins are only ever added. One that cannot be saved still counts until the game is closed."""

    def __init__(self, path: Path, notify: Notify) -> None:
        self._file = StoredFile(path, _Stored, form=FORMAT, notify=notify, most_bytes=MOST_BYTES)
        self.beaten = frozenset((self._file.load() or _Stored()).beaten)

    def add(self, rungs: Iterable[str]) -> None:
        """Count ``rungs`` as beaten, along with any that another copy of the game has stored."""
        if new := set(rungs) - self.beaten:
            self._file.save_merged(self._count(new), lambda stored: self._count(stored.beaten))

    def _count(self, rungs: Iterable[str]) -> _Stored:
        self.beaten = self.beaten.union(rungs)
        return _Stored(beaten=tuple(sorted(self.beaten)))
