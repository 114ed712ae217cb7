"""What menus list, as plain data."""

from typing import Any

import msgspec

from goblin_bluff.content import Library, Modifier
from goblin_bluff.content.library import KINDS
from goblin_bluff.session.choices import DuelChoice
from goblin_bluff.session.director import plain
from goblin_bluff.side_matches import side_matches


def entries(library: Library, kind: str) -> list[dict[str, Any]]:
    """Every ruleset, modifier or personality, each with its ``id``."""
    return [{"id": name, **plain(entry)} for name, entry in library.all(KINDS[kind]).items()]


def side_match_list() -> list[dict[str, Any]]:
    return [
        {"name": name, "title": kind.TITLE, "rule": kind.RULE, "timed": kind.TIMED}
        for name, kind in side_matches().items()
    ]


def duel_preview(library: Library, fields: dict[str, Any]) -> dict[str, Any]:
    """The ``rules`` that a choice leads to, or its ``problem``; and why each modifier that is
    ``excluded`` by the chosen ones cannot be added."""
    try:
        choice = msgspec.convert(fields, DuelChoice)
        rules = choice.plan(library).rules
    except (ValueError, msgspec.ValidationError) as error:
        return {"problem": str(error), "rules": {}, "excluded": {}}
    modifiers = library.all(Modifier)
    excluded = {
        name: reason
        for name, modifier in modifiers.items()
        for chosen in choice.modifiers
        if (reason := modifier.conflict(modifiers[chosen]))
    }
    return {"problem": "", "rules": plain(rules), "excluded": excluded}
