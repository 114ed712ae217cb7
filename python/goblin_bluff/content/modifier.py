"""A modifier: a set of effects on a ruleset."""

from typing import Annotated, ClassVar

from msgspec import Meta

from goblin_bluff.content.entry import Entry

Factor = Annotated[float, Meta(ge=0.25, le=4)]

_NO_SIDE_MATCHES = "{one} starts side matches, and {two} turns them off."
_DISAGREEMENTS = {
    "hp_factor": "{one} and {two} change HP in different ways.",
    "damage_factor": "{one} and {two} change damage in different ways.",
    "speed": "{one} and {two} change the speed in different ways.",
    "goblin_bursts": "{one} and {two} change the number of goblins in different ways.",
}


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
        why = self.clash(other)
        return why["template"].format_map(why) if why else None

    def clash(self, other: "Modifier") -> dict[str, str] | None:
        """The same, to be translated: a ``template``, and the names ``one`` and ``two`` in it."""
        for one, two in ((self, other), (other, self)):
            if one.grudge and not two.side_matches:
                return {"template": _NO_SIDE_MATCHES, "one": one.name, "two": two.name}
        for field, template in _DISAGREEMENTS.items():
            mine, theirs = getattr(self, field), getattr(other, field)
            if 1 not in (mine, theirs) and mine != theirs:
                return {"template": template, "one": self.name, "two": other.name}
        return None
