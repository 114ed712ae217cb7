"""Finished online matches. Only a server has the record, so each is kept as one seat heard it."""

from typing import Any, Final

from goblin_bluff.migration import Document, Format
from goblin_bluff.storage.match_index import Summary

FORMAT: Final = Format[Document]()


class SeatSummary(Summary, frozen=True):
    def __post_init__(self) -> None:
        if self.outcome is None or not 0 <= self.seat < len(self.players):
            raise ValueError("it needs an outcome, and a seat that one of its players has")


class SeatRecord(SeatSummary, frozen=True, kw_only=True):
    events: list[dict[str, Any]]
