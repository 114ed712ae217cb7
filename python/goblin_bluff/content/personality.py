"""A personality: who an opponent is, and the settings of the parts that every duellist shares."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from goblin_bluff.content.entry import Entry

Share = Annotated[float, Meta(ge=0, le=1)]
Character = Literal["harold", "steve", "mike", "greg", "goblin-king", "judge", "player"]


class _Part(Struct, frozen=True, forbid_unknown_fields=True):
    """A section of a personality's file. Any key may be left out."""


class Insight(_Part, frozen=True):
    """What he is ready to learn about the other King."""

    bluffs: Annotated[float, Meta(ge=0, le=0.5)] = 0.05
    """How likely he thinks it, at first, that the other lies when he need not."""
    rhythms: Annotated[float, Meta(ge=0, le=0.5)] = 0.05
    """How likely he thinks it, at first, that the other lies to a rhythm."""
    calls: bool = False
    """Whether he learns when the other calls, and reads his hand from that."""


class Risk(_Part, frozen=True):
    """When he calls. With all at 0, it is whenever a lie is more likely than not."""

    suspicion: Annotated[float, Meta(ge=-0.5, le=0.5)] = 0.0
    """Taken off the chance of a lie that he needs."""
    patience: Share = 0.0
    """How far he waits for better odds when time is on his side."""
    curiosity: Share = 0.0
    """How far he will call at poorer odds to test a hunch that the other lies by choice."""
    noise: Share = 0.0
    """How far the chance that he needs wanders from one claim to the next."""
    streaks: Annotated[float, Meta(ge=-0.5, le=0.5)] = 0.0
    """Suspicion gained on a full winning streak, and lost on a losing one."""
    hunches: Share = 0.0
    """How often he calls whatever the odds."""
    wariness: Annotated[float, Meta(ge=0, le=0.2)] = 0.0
    """Added to his hunches for each lie that he has seen, up to five."""


class Bluffing(_Part, frozen=True):
    """What he plays."""

    rate: Share = 0.0
    """How often he lies although he holds the rank."""
    streaks: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    """Added to the rate on a full winning streak, and taken off on a losing one."""
    care: Share = 1.0
    """How often he lies with the card that he will miss least, rather than with any."""
    greed: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    """Where there are sacks, the HP by which he overrates a lie."""


class Personality(Entry, frozen=True, kw_only=True):
    """Its ``description`` says how he plays. Nothing here reaches cards, damage or HP."""

    KIND: ClassVar[str] = "personality"
    FOLDER: ClassVar[str] = "personalities"
    epithet: Annotated[str, Meta(max_length=48)] = ""
    character: Character = "goblin-king"
    """Which of the drawn Kings he looks and sounds like."""
    memory: Share = 1.0
    """The part of what he knows about cards out of his hand that lasts another turn."""
    insight: Insight = Insight()
    risk: Risk = Risk()
    bluffing: Bluffing = Bluffing()
    reset: Literal["at-once", "on-a-whim", "when-cornered"] = "at-once"
    """When he plays the Reset Card."""
