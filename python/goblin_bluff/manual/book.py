"""Reads the manual's chapters, and gives each passage the facts that it quotes."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.content import Library, document
from goblin_bluff.manual.facts import LISTS, Facts, general_facts

SOURCE: Final = Path(__file__).with_name("chapters.yaml")


class Passage(Struct, frozen=True, forbid_unknown_fields=True):
    """``heading`` and ``text`` are templates: a scene translates them, then fills in ``facts``."""

    text: str
    heading: str = ""
    picture: str = ""
    """A kind and what it shows, such as ``goblin PANIC`` or ``cards KH 7S``."""
    each: str = ""
    """The name of a list, for each of whose items the passage is repeated."""
    pictures: dict[str, str] = {}
    """By an item's id, a picture to use in place of ``picture``."""
    facts: Facts = {}


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    tab: str
    title: str
    plate: str
    """The scene in ``scenes/manual/plates`` that illustrates it."""
    passages: tuple[Passage, ...]


class _Book(Struct, frozen=True, forbid_unknown_fields=True):
    version: int
    chapters: tuple[Chapter, ...]


def chapters(library: Library) -> list[Chapter]:
    """The whole manual, as it reads with the content of ``library``."""
    general = general_facts(library)
    return [
        replace(
            chapter,
            passages=tuple(
                filled
                for passage in chapter.passages
                for filled in _fill(passage, library, general)
            ),
        )
        for chapter in _book().chapters
    ]


@cache
def _book() -> _Book:
    return document.load(SOURCE, _Book)


def _fill(passage: Passage, library: Library, general: Facts) -> Iterator[Passage]:
    quoted = {name for _, name, _, _ in Formatter().parse(passage.heading + passage.text)}
    items = LISTS[passage.each](library) if passage.each else {"": {}}
    for name, item in items.items():
        facts = general | item
        yield Passage(
            passage.text,
            passage.heading,
            passage.pictures.get(name, passage.picture).format_map(facts),
            facts={key: value for key, value in facts.items() if key in quoted},
        )
