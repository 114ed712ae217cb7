"""What menus list, as plain data."""

from typing import Any, Final

import msgspec

from goblin_bluff.content import Library, Modifier
from goblin_bluff.content.library import KINDS
from goblin_bluff.options import OPTIONS
from goblin_bluff.session.bluff_choice import BluffChoice
from goblin_bluff.session.choices import DuelChoice, SideMatchChoice
from goblin_bluff.session.plain_data import plain
from goblin_bluff.storage.choices import Choices

_CHOICES: Final[dict[str, type[msgspec.Struct]]] = {
    "duel": DuelChoice,
    "bluff": BluffChoice,
    "hall": SideMatchChoice,
}


def entries(library: Library, kind: str) -> list[dict[str, Any]]:
    """Every ruleset, modifier or personality, each with its ``id``."""
    return [{"id": name, **plain(entry)} for name, entry in library.all(KINDS[kind]).items()]


def option_rows(library: Library, subject: str) -> list[dict[str, Any]]:
    """The options of a game, or with ``table`` those of any online table."""
    return [plain(row) for row in OPTIONS[subject].rows(library)]


def recalled(choices: Choices, screen: str) -> dict[str, Any]:
    """The last choice on ``screen``, less any field that an edit has given the wrong type."""
    last = choices.recall(screen)
    for field in msgspec.structs.fields(_CHOICES[screen]) if screen in _CHOICES else ():
        try:
            msgspec.convert(last.get(field.name, field.default), field.type)
        except msgspec.ValidationError:
            last = {key: value for key, value in last.items() if key != field.name}
    return last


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
        if (reason := modifier.clash(modifiers[chosen]))
    }
    return {"problem": "", "rules": plain(rules), "excluded": excluded}
