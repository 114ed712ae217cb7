"""A personality: who an opponent is."""

from typing import Annotated, ClassVar

from msgspec import Meta

from goblin_bluff.content.entry import Entry


class Personality(Entry, frozen=True, kw_only=True):
    """Its ``description`` says how he plays."""

    KIND: ClassVar[str] = "personality"
    epithet: Annotated[str, Meta(max_length=48)] = ""
    character: str = "goblin-king"
    """Which of the drawn Kings he looks and sounds like."""
