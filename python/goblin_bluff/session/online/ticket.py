"""What it takes to get back to an online seat after the game has been restarted."""

import shutil
import time
from contextlib import suppress
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Final

from msgspec import Meta, Struct

from goblin_bluff.migration import Document, Format, only_additions
from goblin_bluff.online.invite import ALPHABET, CODE_LENGTH, Address, Invite, Token
from goblin_bluff.session.current import session
from goblin_bluff.storage.disk import Lock
from goblin_bluff.storage.files import Notify, StoredFile

FORMAT: Final = Format[Document](only_additions)
MOST_BYTES: Final = 4096
RECENT_SECONDS: Final = 3 * 3600


class Ticket(Struct, frozen=True, kw_only=True):
    version: int = FORMAT.version
    address: str
    """Where this game connects."""
    code: Annotated[str, Meta(pattern=rf"\A[{ALPHABET}]{{{CODE_LENGTH}}}\Z")]
    token: Token
    hosted_at: str = ""
    """The URL or the bare host that friends are given, if this game is the table's server."""
    name: str = ""
    """What to join under again, after leaving."""

    def invite(self) -> Invite:
        """How friends find the table."""
        if "://" in self.hosted_at:
            return Invite(Address.parse(self.hosted_at), self.code)
        own = Address.parse(self.address)
        return Invite(Address(self.hosted_at, own.port) if self.hosted_at else own, self.code)


class Tickets:
    """The one ticket of a running copy, in a file that no other copy touches while it runs."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self._folder = folder
        path, self.lock = _claim_file(folder)
        self._file = StoredFile(path, Ticket, form=FORMAT, notify=notify, most_bytes=MOST_BYTES)

    def kept(self) -> Ticket | None:
        """The ticket, if it may lead somewhere. A hosted table outlives only a crash."""
        ticket = self._file.load()
        closed = ticket and ticket.hosted_at and not self.journal_of(ticket).exists()
        return None if closed else ticket

    def is_recent(self) -> bool:
        """Whether there is a ticket to a table that is likely to be open still."""
        with suppress(OSError):
            age = time.time() - self._file.path.stat().st_mtime
            return age < RECENT_SECONDS and self.kept() is not None
        return False

    def keep(self, ticket: Ticket) -> None:
        """Replace the ticket, and give up any table that the old one hosted."""
        if (older := self.kept()) and older.hosted_at and older.code != ticket.code:
            shutil.rmtree(self.journal_of(older), ignore_errors=True)
        self._file.save(ticket)

    def forget(self, ticket: Ticket) -> None:
        if (stored := self._file.load()) and stored.token == ticket.token:
            self._file.delete()

    def journal_of(self, ticket: Ticket) -> Path:
        """Where a table that this game hosts is journalled."""
        return self._folder / "hosted" / ticket.code


def _claim_file(folder: Path) -> tuple[Path, Lock]:
    """The first that no running copy has. Those that hold a ticket come before the unused."""
    first = folder / "seat.json"
    filled = chain(folder.glob(first.name), sorted(folder.glob("seat-*.json")))
    numbered = (folder / f"seat-{number}.json" for number in count(2))
    claims = ((path, Lock(path)) for path in chain(filled, [first], numbered))
    return next((path, lock) for path, lock in claims if lock.take())


@cache
def tickets() -> Tickets:
    return Tickets(session().folder, session().notify)
