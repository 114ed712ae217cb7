"""Seeds as people type and share them."""

import re
import secrets
import unicodedata
from collections.abc import Collection, Sequence
from datetime import date
from typing import Final, NamedTuple, Self

LONGEST: Final = 32
_LETTERS: Final = "23456789ABCDEFGHJKMNPQRSTVWXYZ"
"""None of them looks like another."""
_FORM: Final = re.compile(r"([^\W_]+)(?:\.([0-9A-F]{1,8}))?")


class Seed(NamedTuple):
    """The text of a run's luck, and the feats that its first player had yet to earn.

    Those decide which charms are offered, so they travel with the seed, as a number after a dot.
    Whoever types it then gets the same run, whatever they have earned themselves.
    """

    text: str
    unearned: int = 0
    """A bit for each feat, in the order of the book."""

    @classmethod
    def fresh(cls, feats: Sequence[str], earned: Collection[str]) -> Self:
        bits = sum(1 << place for place, feat in enumerate(feats) if feat not in earned)
        return cls("".join(secrets.choice(_LETTERS) for _ in range(8)), bits)

    @classmethod
    def daily(cls, day: date) -> Self:
        return cls(f"DAILY{day:%Y%m%d}")

    @classmethod
    def parse(cls, typed: str) -> Self:
        """Case, spaces and dashes make no difference. A ``ValueError`` says what is wrong."""
        if len(typed) > 4 * LONGEST:
            raise ValueError("That seed is too long.")
        plain = re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", typed)).upper()
        if not (parts := _FORM.fullmatch(plain)):
            raise ValueError("A seed is made of letters and digits.")
        if len(parts[1]) > LONGEST:
            raise ValueError("That seed is too long.")
        return cls(parts[1], int(parts[2] or "0", 16))

    def unearned_of(self, feats: Sequence[str]) -> list[str]:
        return [feat for place, feat in enumerate(feats) if self.unearned >> place & 1]

    def __str__(self) -> str:
        return f"{self.text}.{self.unearned:X}" if self.unearned else self.text
