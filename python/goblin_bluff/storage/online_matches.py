"""Finished online matches. Only a server has the record, so each is kept as one seat heard it."""

from pathlib import Path
from typing import Any, Final

from goblin_bluff.migration import Document, Format
from goblin_bluff.storage.files import Notify, StoredFile
from goblin_bluff.storage.matches import Summary, new_match_id

FORMAT: Final = Format[Document]()


class SeatSummary(Summary, frozen=True):
    def __post_init__(self) -> None:
        if self.outcome is None or not 0 <= self.seat < len(self.players):
            raise ValueError("it needs an outcome, and a seat that one of its players has")


class SeatRecord(SeatSummary, frozen=True, kw_only=True):
    events: list[dict[str, Any]]


class OnlineMatches:
    def __init__(self, folder: Path, notify: Notify) -> None:
        self._folder = folder
        self._notify = notify
        self._summaries: dict[Path, StoredFile[SeatSummary]] = {}

    def keep(self, key: str, record: SeatRecord) -> None:
        """Store ``record``, unless a match with that ``key`` is here, as it is after a rejoin."""
        if not any(self._folder.glob(f"*-{key}.json")):
            self._file(f"{new_match_id()}-{key}").save(record)

    def load(self, match_id: str) -> SeatRecord | None:
        return self._file(match_id).load()

    def finished(self) -> dict[str, Summary]:
        """By id, the latest first."""
        found: dict[str, Summary] = {}
        for path in sorted(self._folder.glob("*.json"), reverse=True):
            file = StoredFile(path, SeatSummary, form=FORMAT, notify=self._notify)
            # Each file is remembered, so that the same trouble is told only once.
            if path.name.isprintable() and (head := self._summaries.setdefault(path, file).load()):
                found[path.stem] = head
        return found

    def _file(self, match_id: str) -> StoredFile[SeatRecord]:
        path = self._folder / f"{Path(match_id).name}.json"
        return StoredFile(path, SeatRecord, form=FORMAT, notify=self._notify)
