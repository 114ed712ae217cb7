"""What every content file has."""

from typing import Annotated, ClassVar, Final

from msgspec import Meta, Struct

from goblin_bluff.migration import Document, Format

FORMAT: Final = Format[Document]()
VERSION: Final = FORMAT.version


class ContentError(ValueError):
    """Content that cannot be used. The message names the file or choice, the key and the cause."""


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One file's content. Its id is the file's name without the ending."""

    KIND: ClassVar[str]
    """The file's ``kind`` key."""
    FOLDER: ClassVar[str]
    """Where the game's own entries of this kind are, beside this file."""
    version: Annotated[int, Meta(ge=1, le=VERSION)] = VERSION
    name: Annotated[str, Meta(min_length=1, max_length=32)]
    description: Annotated[str, Meta(max_length=240)] = ""
    order: Annotated[int, Meta(ge=-9999, le=9999)] = 100
    """Menus list lower numbers first."""
