"""Players' names: which can be shown, and which would be taken for one another."""

import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

import regex

from goblin_bluff.online.reasons import Reason, Refused

MOST_NAME_LETTERS: Final = 16
"""Counted as a reader would: an accented letter, a flag or a family of emoji is one."""
_MOST_CODE_POINTS: Final = 12
"""In one letter. The longest emoji has ten."""

_LETTER: Final = regex.compile(r"\X")
_BLANK: Final = regex.compile(r"[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
"""Letters and symbols, as far as Unicode is concerned, that are drawn as empty space."""
_STRAY: Final = regex.compile(r"[\u00ad\u061c\u200b\u200e\u200f\u2060\ufeff]")
"""Invisible marks that come along when a name is pasted."""
_FORBIDDEN: Final = regex.compile(r"[\p{Cc}\p{Cs}\p{Bidi_Control}\ufff9-\ufffb]|\p{Mn}{6}")
"""What moves other text about, and marks piled high enough to cover it."""
_INVISIBLE: Final = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_INK: Final = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}]")

_TWINS: Final = {
    "A": "\u0391\u0410",
    "B": "\u0392\u0412",
    "C": "\u03f9\u0421",
    "E": "\u0395\u0415",
    "H": "\u0397\u041d",
    "J": "\u0408",
    "K": "\u039a\u041a",
    "M": "\u039c\u041c",
    "N": "\u039d",
    "O": "0\u039f\u041e",
    "P": "\u03a1\u0420",
    "S": "\u0405",
    "T": "\u03a4\u0422",
    "X": "\u03a7\u0425",
    "Y": "\u03a5\u04ae",
    "Z": "\u0396",
    "a": "\u0251\u0430",
    "c": "\u0441",
    "d": "\u0501",
    "e": "\u0435",
    "g": "\u0261",
    "h": "\u04bb",
    "i": "\u0456",
    "j": "\u0458",
    "l": "I1|\u0399\u0406\u04c0\u04cf",
    "n": "\u0578",
    "o": "\u03bf\u043e\u0585",
    "p": "\u03c1\u0440",
    "s": "\u0455",
    "u": "\u057d",
    "v": "\u03bd",
    "x": "\u0445",
    "y": "\u0443",
}
"""Latin letters, each with the digits and the letters of other scripts that are drawn like it."""
_AS_LATIN: Final = {ord(twin): letter for letter, twins in _TWINS.items() for twin in twins}


def clean_name(name: str) -> str:
    """``name`` with its spaces tidied. Refuses what looks blank, is too long, or moves text."""
    name = unicodedata.normalize("NFC", _STRAY.sub("", name))
    name = " ".join(_BLANK.sub(" ", name).split())
    letters = _LETTER.findall(name)
    fits = len(letters) <= MOST_NAME_LETTERS and all(len(c) <= _MOST_CODE_POINTS for c in letters)
    if not fits or _FORBIDDEN.search(name) or not _INK.search(_INVISIBLE.sub("", name)):
        raise Refused(Reason.BAD_NAME)
    return name


def unique_name(name: str, others: Iterable[str]) -> str:
    """``name``, with a number after it if it looks like one of ``others``."""
    taken = {look for other in others for look in _looks(other)}
    numbers, unique = count(2), name
    while taken & _looks(unique):
        suffix = f" {next(numbers)}"
        stem = _LETTER.findall(name)[: MOST_NAME_LETTERS - len(suffix)]
        unique = "".join(stem).rstrip() + suffix
    return unique


def _looks(name: str) -> set[tuple[str, str]]:
    """Two names look alike if they share one of these: their letters, or their shapes."""
    seen = " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).split())
    shape = unicodedata.normalize("NFD", seen).translate(_AS_LATIN)
    return {("letters", seen.casefold()), ("shape", shape)}
