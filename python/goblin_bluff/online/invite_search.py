"""Finds the invite in whatever was pasted, such as a whole chat message."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from goblin_bluff.online.invite import CODE_LENGTH, LONG_CODE_LENGTH, Invite
from goblin_bluff.online.reasons import Reason, Refused

MOST_PASTED_LETTERS: Final = 2000

_SHORT: Final = r"[0-9a-z]{4}-?[0-9a-z]{4}"
_PLACE: Final = r"(?:[a-z]+://)?(?:\[[0-9a-f:.]+\]|[^\W_][\w.-]*)(?::\d+)?(?:/[\w.~-]+)*"
_WITH_ADDRESS: Final = re.compile(
    rf"(?<![^\W_])(?:{_PLACE}/(?:table|join)/{_SHORT}(?![^\W_])|{_SHORT}@{_PLACE})", re.IGNORECASE
)
_WORD: Final = re.compile(r"[^\W_]+(?:-[^\W_]+)*", re.ASCII)


def find_invite(text: str, server: str = "") -> Invite:
    """The invite in ``text``. One that names its server is preferred to a bare short code."""
    if len(text) > MOST_PASTED_LETTERS:
        raise Refused(Reason.MISTYPED)
    text = _plain(text)
    with suppress(Refused):
        return Invite.parse(text, server)
    words = _WORD.findall(text)
    named = [found.rstrip("._~-") for found in _WITH_ADDRESS.findall(text)]
    if whole := _readable([*named, *_runs(words, LONG_CODE_LENGTH)], ""):
        return _only(set(whole.values()))
    codes = _readable(list(_runs(words, CODE_LENGTH)), "localhost")
    if not codes or "@" in text.split(" ")[0][CODE_LENGTH : CODE_LENGTH + 2]:
        return Invite.parse(text, server)  # For its own account of what is wrong.
    best = max(map(_likeness, codes))
    likeliest = {invite for typed, invite in codes.items() if _likeness(typed) == best}
    return Invite.parse(_only(likeliest).code, server)


def shortened(text: str) -> str:
    """Only the invite in ``text``, if one is found that names its server."""
    with suppress(Refused):
        invite = find_invite(text)
        return invite.long_code or str(invite)
    return " ".join(text.split())


def _plain(text: str) -> str:
    """With one kind of dash, and without invisible characters."""
    kinds = ((c, unicodedata.category(c)) for c in unicodedata.normalize("NFKC", text))
    return "".join("-" if kind == "Pd" else c for c, kind in kinds if kind != "Cf").strip()


def _runs(words: list[str], letters: int) -> Iterator[str]:
    """Each word of that many letters, and each run of four-letter words that adds up to it."""
    yield from (word for word in words if len(word.replace("-", "")) == letters)
    for start in range(len(words)):
        run = words[start : start + letters // 4]
        if [len(word) for word in run] == [4] * (letters // 4):
            yield " ".join(run)


def _readable(candidates: list[str], server: str) -> dict[str, Invite]:
    found = {}
    for candidate in candidates:
        with suppress(Refused):
            found[candidate] = Invite.parse(candidate, server)
    return found


def _likeness(typed: str) -> tuple[bool, ...]:
    """Higher for what looks more like a code than like a word, since TOMORROW is a valid one."""
    capitals, digits = typed == typed.upper(), any(letter.isdigit() for letter in typed)
    return capitals or digits, "-" in typed, digits, capitals


def _only(invites: set[Invite]) -> Invite:
    if len(invites) > 1:
        raise Refused(Reason.SEVERAL_CODES)
    return invites.pop()
