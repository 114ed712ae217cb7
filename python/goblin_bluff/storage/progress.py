"""How far the player has climbed the Royal Ladder."""

from collections.abc import Iterable
from pathlib import Path
from typing import Final

from msgspec import Struct

from goblin_bluff.migration import Document, Format, only_additions
from goblin_bluff.storage.files import Notify, StoredFile

FORMAT: Final = Format[Document](only_additions)
MOST_BYTES: Final = 64 * 1024


class _Stored(Struct):
    version: int = FORMAT.version
    beaten: tuple[str, ...] = ()
    """Rungs by id, not by number, so that a change to their order takes no win away."""
    climb: int = 1
    """Counts up each time that the player starts over."""


class Progress:
    """Within a climb, wins are only ever added. One that cannot be saved counts until quitting."""

    def __init__(self, path: Path, notify: Notify) -> None:
        self._file = StoredFile(path, _Stored, form=FORMAT, notify=notify, most_bytes=MOST_BYTES)
        stored = self._file.load() or _Stored()
        self.beaten, self.climb = frozenset(stored.beaten), stored.climb

    def add(self, rungs: Iterable[str], climb: int = 1) -> None:
        """Count ``rungs`` as beaten in ``climb``, along with what another copy has stored."""
        before = self.climb, self.beaten
        stored = self._merge(_Stored(beaten=tuple(rungs), climb=climb))
        if (self.climb, self.beaten) != before:
            self._file.save_merged(stored, self._merge)

    def _merge(self, other: _Stored) -> _Stored:
        """A later climb takes the place of an earlier one."""
        if other.climb > self.climb:
            self.beaten, self.climb = frozenset(), other.climb
        if other.climb == self.climb:
            self.beaten = self.beaten.union(other.beaten)
        return _Stored(beaten=tuple(sorted(self.beaten)), climb=self.climb)
