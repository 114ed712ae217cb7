"""What it takes to get back to an online seat after the game has been restarted."""

from pathlib import Path
from typing import Annotated, Final

from msgspec import Meta, Struct

from goblin_bluff.storage.files import Notify, StoredFile

VERSION: Final = 1
FILE_NAME: Final = "seat.json"


class Ticket(Struct, frozen=True, kw_only=True):
    version: int = VERSION
    address: str
    """Where this game connects."""
    code: Annotated[str, Meta(pattern=r"\A[0-9A-HJKMNP-TV-Z]{8}\Z")]
    token: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    hosted_at: str = ""
    """The address that friends are given, if this game is the table's server."""


def ticket_file(folder: Path, notify: Notify) -> StoredFile[Ticket]:
    return StoredFile(folder / FILE_NAME, Ticket, version=VERSION, notify=notify, most_bytes=4096)
