"""The two files of the Long Con: the run in progress, and what all runs have opened."""

from pathlib import Path
from typing import Final

from msgspec import Struct

from goblin_bluff.long_con import Book, Run
from goblin_bluff.long_con.state import State
from goblin_bluff.migration import Document, Format
from goblin_bluff.storage import layout
from goblin_bluff.storage.files import DamagedError, Notify, StoredFile
from goblin_bluff.table import Record, RecordError

RUN_FORMAT: Final = Format[Document]()
CAREER_FORMAT: Final = Format[Document]()


class SavedRun(Struct, frozen=True, kw_only=True):
    version: int = RUN_FORMAT.version
    state: State
    shared_seed: str
    """What gives this run to somebody else; empty if the player's own content is in it."""
    daily: bool = False
    earned_before: frozenset[str] = frozenset()
    """The feats that the player had at the start, so that the end can show the new ones."""
    match: Record | None = None
    """The one being played."""
    book: Book


class RunFile(StoredFile[SavedRun]):
    def __init__(self, folder: Path, notify: Notify) -> None:
        super().__init__(folder / layout.RUN, SavedRun, form=RUN_FORMAT, notify=notify)

    def decode(self, text: str) -> SavedRun:
        saved = super().decode(text)
        try:
            run = Run(saved.book, saved.state)
            run.view()
            fixture = run.fixture()
            if saved.match and (fixture is None or saved.match.replay().outcome):
                raise RecordError("it holds a match that is not being played")
        except LookupError as error:
            raise DamagedError(f"it names {error}, which its book lacks") from None
        except ValueError as error:
            raise DamagedError(str(error)) from None
        return saved


class Career(Struct, frozen=True, kw_only=True):
    """It only ever grows, so two copies of the game cannot take anything from each other."""

    version: int = CAREER_FORMAT.version
    hardest_won: int = 0
    feats: frozenset[str] = frozenset()
    found: frozenset[str] = frozenset()
    """Charms and tricks, each as ``kind:id``."""
    hints_seen: frozenset[str] = frozenset()

    def __or__(self, other: "Career") -> "Career":
        return Career(
            hardest_won=max(self.hardest_won, other.hardest_won),
            feats=self.feats | other.feats,
            found=self.found | other.found,
            hints_seen=self.hints_seen | other.hints_seen,
        )

    @classmethod
    def of(cls, run: Run) -> "Career":
        return cls(
            hardest_won=run.state.difficulty * run.won,
            feats=frozenset(run.feats),
            found=frozenset(f"{gift.kind}:{gift.id}" for gift in run.state.found),
        )


class CareerFile:
    def __init__(self, folder: Path, notify: Notify) -> None:
        self._file = StoredFile(folder / layout.CAREER, Career, form=CAREER_FORMAT, notify=notify)
        self.career = self._file.load() or Career()

    def add(self, more: Career) -> None:
        """What cannot be saved still counts until the game is closed."""
        if (grown := self.career | more) != self.career:
            self.career = grown
            self._file.save_merged(grown, grown.__or__)
