"""A charm, a trick or a law, whole, as a King holds it and as a record keeps it."""

import re
from collections.abc import Sequence
from typing import Final, Literal

from msgspec import Struct

from goblin_bluff.cards import RANK_NAMES
from goblin_bluff.duel.effects.charms.rule import Rule

Kind = Literal["charm", "trick", "law"]

_PLACEHOLDER: Final = re.compile(r"\{(\w+)\}")
_RANK_KEYS: Final = ("card_at_least", "card_at_most", "claim_at_least", "claim_at_most")


class Label(Struct, frozen=True):
    """What a screen shows of one. ``rule`` is translated, and then filled in from ``values``."""

    kind: Kind
    id: str
    name: str
    rule: str
    values: dict[str, int | str]
    build: str


class Held(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Kind
    id: str
    name: str
    sentence: str
    """Its rule in words, with a ``{key}`` for each number."""
    rules: tuple[Rule, ...]
    build: str = ""
    price: int = 0

    @property
    def option(self) -> str:
        """What its owner picks, at a decision, to use it."""
        return f"{self.kind}:{self.id}"

    @property
    def label(self) -> Label:
        values = numbers_in(self.rules)
        used = {key: values[key] for key in _PLACEHOLDER.findall(self.sentence) if key in values}
        return Label(self.kind, self.id, self.name, self.sentence, used, self.build)

    @property
    def words(self) -> str:
        """The sentence, in English, with its numbers."""
        values = self.label.values
        return _PLACEHOLDER.sub(lambda key: str(values.get(key[1], key[0])), self.sentence)


def numbers_in(rules: Sequence[Rule]) -> dict[str, int | str]:
    """What a sentence may name: ``heal`` is the first rule's that has one, ``heal_2`` rule 2's."""
    numbers: dict[str, int | str] = {}
    for place, rule in enumerate(rules, 1):
        for key, value in rule.keys.items():
            if type(value) is int:
                numbers[f"{key}_{place}"] = RANK_NAMES[value] if key in _RANK_KEYS else value
                numbers.setdefault(key, numbers[f"{key}_{place}"])
    return numbers


def check_sentence(sentence: str, rules: Sequence[Rule]) -> None:
    """Raise a ``ValueError`` if ``sentence`` holds a number that does not come from ``rules``."""
    numbers = numbers_in(rules)
    choices = ", ".join(f"{{{key}}}" for key in numbers if not key[-1].isdigit()) or "no number"
    for key in _PLACEHOLDER.findall(sentence):
        if key not in numbers:
            raise ValueError(f"{{{key}}} is no number of its rules, which have {choices}")
    if digits := re.search(r"\d+", _PLACEHOLDER.sub("", sentence)):
        raise ValueError(f"name the number {digits[0]} by its key; its rules have {choices}")
