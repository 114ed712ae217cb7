"""The side matches in words. A duel asks for them in mid-match, so this imports nothing new."""

from typing import Any

from goblin_bluff.side_matches import side_matches


def entries() -> list[dict[str, Any]]:
    return [
        {"name": name, "title": kind.TITLE, "rule": kind.RULE, "timed": kind.TIMED}
        for name, kind in side_matches().items()
    ]
