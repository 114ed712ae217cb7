"""How an option is declared, and how a set of them is read and listed."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any, ClassVar, Final, Self, get_args

import msgspec
from msgspec import Meta, Struct

from goblin_bluff.content import Library
from goblin_bluff.game import Rules
from goblin_bluff.table import Staging

ID_PATTERN: Final = r"\A[a-z0-9_-]{1,40}\Z"
Id = Annotated[str, Meta(pattern=ID_PATTERN)]
ContentId = Annotated[str, Meta(pattern=r"\A[\w-]{1,255}\Z")]
"""A player's own file may be named in any script."""


class Step(Struct, frozen=True):
    """A value that screens offer. In ``label``, ``{value}`` is filled in after translation."""

    value: str | float | bool
    label: str = "{value}"
    help: str = ""


Steps = Iterable[Step] | Callable[[Library], Iterable[Step]]
OFF_ON: Final = (Step(False, "Off"), Step(True, "On"))


def option(title: str, help: str, steps: Steps = OFF_ON, *, flag: str | None = None) -> Meta:
    """The words of a field, to stand in its ``Annotated`` beside any range.

    ``steps`` are the values that screens offer, which may be fewer than the field allows; one
    without any has no row. ``flag`` is its name on the command line, if not the field's.
    """
    offered = steps if callable(steps) else tuple(steps)
    return Meta(title=title, description=help, extra={"steps": offered, "flag": flag})


class Row(Struct, frozen=True):
    """One option as a screen lists it."""

    key: str
    title: str
    help: str
    default: object
    steps: tuple[Step, ...]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A field that is annotated with :func:`option` is an option."""

    @classmethod
    def declared(cls) -> list[tuple[msgspec.structs.FieldInfo, Meta]]:
        """Each option's field and words."""
        return [
            (field, words)
            for field in msgspec.structs.fields(cls)
            for words in get_args(field.type)
            if isinstance(words, Meta) and words.title
        ]

    @classmethod
    def rows(cls, library: Library) -> list[Row]:
        rows = []
        for field, words in cls.declared():
            steps = (words.extra or {})["steps"]
            if offered := tuple(steps(library) if callable(steps) else steps):
                title, about = words.title or "", words.description or ""
                rows.append(Row(field.name, title, about, field.default, offered))
        return rows

    @classmethod
    def among(cls, fields: Mapping[str, Any]) -> Self:
        """These options out of ``fields``, which may hold others. A bad one is a ``ValueError``."""
        own = {key: value for key, value in fields.items() if key in cls.__struct_fields__}
        try:
            return msgspec.convert(own, cls)
        except msgspec.ValidationError as error:
            raise ValueError(str(error)) from None


class GameOptions(Options, frozen=True, kw_only=True):
    """The options of one game. Both methods raise a ``ValueError`` that says what is wrong."""

    GAME: ClassVar[str]

    def rules(self, library: Library) -> Rules:
        raise NotImplementedError

    def staging(self, library: Library) -> Staging:
        """The title and the goblins. The arena and the occasion are for the caller to set."""
        raise NotImplementedError
