"""Text as people write it: in any editor's encoding, with any spelling of a name."""

import difflib
import json
import locale
import math
import re
import stat
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

SWITCH_WORDS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
_NOT_IN_A_LINE = {"Cc", "Cs", "Zl", "Zp"}
_FENCED = re.compile(r"(?P<before>\s*+)```[^\n]*+(?P<inside>.*)```\s*+", re.DOTALL)

ANSI = locale.getencoding() if sys.platform == "win32" else "cp1252"
"""Notepad's "ANSI" is its machine's code page. Off Windows, the Western one is assumed."""


class NotTextError(ValueError):
    """A file is too large, or is not text. The message is the cause."""


def read(path: Path, most_bytes: int, *, edited: bool = False) -> str:
    """A file's text, whether UTF-8 or UTF-16, with or without a byte order mark.

    A file that people edit, which ``edited`` says it is, may also be in Notepad's "ANSI". In one
    of the game's own, a byte that is not Unicode is damage, and is never guessed at.
    """
    if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe would wait for ever.
        raise OSError("it is not a file")
    with path.open("rb") as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise NotTextError(f"it is larger than {most_bytes:,} bytes")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if not edited:
            raise NotTextError(f"byte {error.start} is not text; save it as UTF-8") from None
        text = _decode_edited(data)
    return text.lstrip("\ufeff")


def _decode_edited(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Slow to import, and the game itself writes UTF-8.

    readings = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", ANSI], threshold=math.inf, preemptive_behaviour=False
    )
    if not readings:
        raise NotTextError("it is not text; save it as UTF-8")
    # The library ranks readings by how much like prose they look, which misjudges a short name.
    return str(min(readings, key=lambda reading: not reading.encoding.startswith("utf")))


def unfenced(text: str) -> str:
    """``text`` without the Markdown code fence that it was pasted with. Lines keep their number."""
    fenced = _FENCED.fullmatch(text)
    return fenced["before"] + fenced["inside"] if fenced else text


def squash(name: str) -> str:
    """A name without the case, spaces and dashes that people vary."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(plain.replace("-", " ").replace("_", " ").split())


def find(name: str, known: Iterable[str]) -> str | None:
    """The one of ``known`` that ``name`` spells."""
    wanted = squash(name)
    return next((option for option in known if squash(option) == wanted), None)


def suggestion(name: str, known: Iterable[str]) -> str:
    """A sentence, led by a space, that offers the nearest of ``known``; empty if none is near."""
    spellings = {squash(option): option for option in known}
    close = difflib.get_close_matches(squash(name)[:40], spellings, n=1)
    return f" Did you mean {spellings[close[0]]}?" if close else ""


def is_one_line(text: str) -> bool:
    """Whether ``text`` is free of line breaks and control codes."""
    return not any(unicodedata.category(letter) in _NOT_IN_A_LINE for letter in text)


def excerpt(text: str, most_letters: int = 60) -> str:
    """Anybody's text, made short and safe to quote in a message or on a terminal."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:most_letters])
    return shown + "…" * (len(text) > most_letters)
