"""A modifier: a set of effects on a ruleset."""

from typing import Annotated, ClassVar

from msgspec import Meta

from goblin_bluff.content.entry import Entry

Factor = Annotated[float, Meta(ge=0.25, le=4)]


class Modifier(Entry, frozen=True, kw_only=True):
    """An effect left out changes nothing. An effect that two modifiers share applies once."""

    KIND: ClassVar[str] = "modifier"
    FOLDER: ClassVar[str] = "modifiers"
    hp_factor: Factor = 1.0
    damage_factor: Factor = 1.0
    speed: Factor = 1.0
    side_matches: bool = True
    grudge: bool = False
    goblin_bursts: Annotated[int, Meta(ge=0, le=2)] = 1
    comedy: Annotated[float, Meta(ge=1, le=4)] = 1.0

    def __post_init__(self) -> None:
        if self.grudge and not self.side_matches:
            raise ValueError("grudge: it starts side matches, which side_matches turns off")

    def conflict(self, other: "Modifier") -> str | None:
        """Why this cannot be played together with ``other``, if it cannot."""
        for one, two in ((self, other), (other, self)):
            if one.grudge and not two.side_matches:
                return f"{one.name} starts side matches, and {two.name} turns them off."
        for subject, mine, theirs in (
            ("HP", self.hp_factor, other.hp_factor),
            ("damage", self.damage_factor, other.damage_factor),
            ("the speed", self.speed, other.speed),
            ("the number of goblins", self.goblin_bursts, other.goblin_bursts),
        ):
            if 1 not in (mine, theirs) and mine != theirs:
                return f"{self.name} and {other.name} change {subject} in different ways."
        return None
