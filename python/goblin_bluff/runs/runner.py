"""The player's run: it is saved after every action, and its matches go to the session."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Final

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.content import Library
from goblin_bluff.game import Match
from goblin_bluff.game.chance import Chance
from goblin_bluff.long_con import Book, Run, RunError
from goblin_bluff.long_con.seeds import Seed
from goblin_bluff.runs.saves import Career, CareerFile, RunFile, SavedRun
from goblin_bluff.session.choices import YOU
from goblin_bluff.session.current import Session, session
from goblin_bluff.session.local import Keeper, LocalLink
from goblin_bluff.session.plain_data import plain
from goblin_bluff.storage.files import Notice
from goblin_bluff.table import Player, Record, Staging

OCCASION: Final = "long_con"
TITLE: Final = "The Long Con"
_GONE_ON: Final = "This run has gone on in another window."


class RunChoice(Struct, frozen=True, forbid_unknown_fields=True):
    """How a run starts. A typed seed may be played with any kit and at any difficulty."""

    kit: str = ""
    difficulty: int = 1
    seed: str = ""
    daily: bool = False
    """The Daily Con, whose seed, kit and difficulty are the same for everyone."""


class _RunKeeper(Keeper):
    def __init__(self, progressed: Callable[[LocalLink], None]) -> None:
        self._progressed = progressed

    def progressed(self, link: LocalLink) -> None:
        self._progressed(link)

    def for_rematch(self) -> None:
        """A match of a run is played once."""


class Runner:
    """Its commands raise a ``ValueError`` with the reason, and then change nothing."""

    def __init__(self, session: Session, folder: Path | None = None) -> None:
        folder = folder or session.folder
        self._session = session
        self._file = RunFile(folder, session.notify)
        self._careers = CareerFile(folder, session.notify)
        self.saved = self._file.load()
        self.player = YOU

    @property
    def career(self) -> Career:
        return self._careers.career

    @property
    def run(self) -> Run:
        if self.saved is None:
            raise RunError("There is no run to go on with.")
        return Run(self.saved.book, self.saved.state)

    def start(self, fields: dict[str, Any]) -> None:
        """Begin a run in place of any other."""
        try:
            choice = msgspec.convert(fields, RunChoice)
        except msgspec.ValidationError as error:
            raise RunError(str(error)) from None
        self.saved = self._new_run(choice)
        self._keep()
        self._show()

    def resume(self) -> None:
        """Show where the run stands. This is also the way on from one of its finished matches."""
        self._catch_up()
        self._show()

    def choose(self, option: str) -> None:
        if self._catch_up():
            self._show()
            raise RunError(_GONE_ON)
        self.run.choose(option)
        self._keep()
        self._show()

    def abandon(self) -> None:
        self.run.abandon()
        self._keep()
        self._show()

    def view(self) -> dict[str, Any]:
        """The run's view as plain data, with only its new feats; empty if there is no run."""
        if (saved := self.saved) is None:
            return {}
        view = self.run.view()
        feats = tuple(feat for feat in view.feats if feat.id not in saved.earned_before)
        shown: dict[str, Any] = plain(replace(view, seed=saved.shared_seed, feats=feats))
        return shown | {"daily": saved.daily}

    def first_time(self, hint: str) -> bool:
        """Whether ``hint`` is yet to be shown. From now on it has been."""
        new = hint not in self.career.hints_seen
        self._careers.add(Career(hints_seen=frozenset([hint])))
        return new

    def _new_run(self, choice: RunChoice) -> SavedRun:
        """Only a run from a fresh seed has the player's own content, since a seed is shared."""
        career, library = self.career, Library()
        ours = Book.of(library)
        feats = list(ours.feats)
        if choice.daily:
            seed = Seed.daily(datetime.now(UTC).date())
            choice = RunChoice(Chance(seed.text).choice(list(ours.kits)), daily=True)
        elif choice.seed.strip():
            seed = Seed.parse(choice.seed)
        else:
            seed, library = Seed.fresh(feats, career.feats), self._session.library
            if choice.kit in ours.locked_kits(career.feats):
                raise RunError("That kit is opened by a feat.")
            if choice.difficulty > career.hardest_won + 1:
                raise RunError("Win at the difficulty before that one first.")
        book = Book.of(library, seed.unearned_of(feats))
        return SavedRun(
            state=Run.begin(book, seed.text, choice.difficulty, choice.kit).state,
            shared_seed=str(seed) if book.wares == ours.wares else "",
            daily=choice.daily,
            earned_before=career.feats,
            book=book,
        )

    def _catch_up(self) -> bool:
        """Read the run again if another copy of the game has saved it, and say whether one had."""
        theirs = self._file.load() if self._file.changed_elsewhere() else None
        self.saved = theirs or self.saved
        return theirs is not None

    def _keep(self, match: Record | None = None) -> None:
        assert self.saved is not None
        self.saved = replace(self.saved, match=match)
        self._write(self.saved)

    def _write(self, saved: SavedRun) -> None:
        self._careers.add(Career.of(self.run))
        self._file.save(saved)

    def _show(self) -> None:
        run, library = self.run, self._session.library
        if (fixture := run.fixture()) is None:
            self._session.leave()
            self._session.director.emit("run_changed", self.view())
            return
        if record := self.saved and self.saved.match:
            link = LocalLink.resume(record, library)
        else:
            rival = Player(run.book.kings[fixture.rival].name, fixture.rival, fixture.rival)
            view = run.view()
            staging = Staging(view.arenas[view.act], TITLE, occasion=OCCASION)
            link = LocalLink(
                Match(fixture.rules, fixture.seed), (self.player, rival), staging, library
            )
        link.keeper = _RunKeeper(self._progressed)
        self._session.join(link)

    def _progressed(self, link: LocalLink) -> None:
        """The run goes on from a match as soon as it is decided, before its end is shown."""
        match, kept = link.table.match, self.saved and self.saved.match
        if len(match.moves) == (len(kept.moves) if kept else 0) and match.outcome is None:
            return  # It has only been opened, which must not put another copy behind.
        if self._catch_up():
            self._session.notify(Notice(_GONE_ON))
            self._show()
        elif match.outcome is None:
            self._keep(link.record())
        elif self.run.fixture():
            self.run.settle(match)
            self._keep()


_current: Runner | None = None


def runner() -> Runner:
    """The one that the game's nodes share: the player's own, unless another stands in for it."""
    return _current or stand_in(Runner(session()))


def stand_in(other: Runner) -> Runner:
    global _current
    _current = other
    return other
