"""Charms and tricks, as their files give them."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from goblin_bluff.content.entry import Entry
from goblin_bluff.duel.effects.charms import Held, Rule
from goblin_bluff.duel.effects.charms.held import check_sentence
from goblin_bluff.duel.effects.charms.rule import CHOSEN

Build = Literal["smuggler", "honest-bait", "inquisitor", "sharp", "gambler"]


class _Ware(Entry, frozen=True, kw_only=True):
    description: Annotated[str, Meta(min_length=1, max_length=240)]
    """Its rule in one sentence, with a ``{key}`` of its rules for each number."""
    price: Annotated[int, Meta(ge=1, le=999)] = 30
    rules: Annotated[tuple[Rule, ...], Meta(min_length=1, max_length=4)]

    def __post_init__(self) -> None:
        try:
            check_sentence(self.description, self.rules)
        except ValueError as error:
            raise ValueError(f"description: {error}") from None


class Charm(_Ware, frozen=True, kw_only=True):
    """A lasting rule."""

    KIND: ClassVar[str] = "charm"
    FOLDER: ClassVar[str] = "charms"
    build: Build

    def held(self, name: str) -> Held:
        return Held("charm", name, self.name, self.description, self.rules, self.build, self.price)


class Trick(_Ware, frozen=True, kw_only=True):
    """Used once, at its owner's own decision."""

    KIND: ClassVar[str] = "trick"
    FOLDER: ClassVar[str] = "tricks"

    def __post_init__(self) -> None:
        super().__post_init__()
        for number, rule in enumerate(self.rules, 1):
            if rule.when not in CHOSEN:
                raise ValueError(f"rules.{number}.when: a trick's is {' or '.join(sorted(CHOSEN))}")

    def held(self, name: str) -> Held:
        return Held("trick", name, self.name, self.description, self.rules, price=self.price)
