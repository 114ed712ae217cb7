"""Players' names, made safe to put into a sentence."""

import unicodedata
from typing import Final

_LEFT_TO_RIGHT_MARK: Final = "\u200e"
_ISOLATE: Final = "\u2068"
_END_OF_ISOLATE: Final = "\u2069"


def in_sentence(name: str) -> str:
    """``name`` as it is, unless it is written from right to left.

    The engine takes a sentence's direction from its first letter, even one in an isolate, so such
    a name gets a left-to-right mark before it. The isolate keeps it from drawing in its neighbours.
    """
    is_right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL", "AN") for c in name)
    if not is_right_to_left or name.startswith(_LEFT_TO_RIGHT_MARK):
        return name
    return f"{_LEFT_TO_RIGHT_MARK}{_ISOLATE}{name}{_END_OF_ISOLATE}"
