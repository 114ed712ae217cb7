"""What a review is made of. The overlay shows these for any game."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Final

from msgspec import Struct

from goblin_bluff.cards import RANK_OF, Card, Rank
from goblin_bluff.game import Event
from goblin_bluff.table import Player

FACE_DOWN: Final[Card] = ""


class Phrase(Struct, frozen=True):
    """Words to translate and then fill in.

    Some ``values`` are put into words: ``name`` is a seat, ``rank`` reads "a Queen",
    ``ranks`` "Queens", and ``cards`` is a pair (rank, count) for "two Queens".
    """

    text: str
    values: Mapping[str, object] = {}


def say(text: str, **values: object) -> Phrase:
    return Phrase(text, values)


def percent(chance: float) -> int:
    return round(100 * chance)


class Grade(StrEnum):
    """How good a decision was on what could be known, however it turned out."""

    SOUND = "sound"
    CLOSE = "close"
    MISTAKE = "mistake"


class Odds(Struct, frozen=True):
    """A chance, as a rule that of a lie, and the chance at which the better choice changes."""

    label: Phrase
    lie: float
    needed: float | None = None
    peg: str = "call above {chance}%"
    """What ``needed`` means, in words to translate and fill in."""
    why: Phrase | None = None
    """Why ``needed`` stands where it does."""


class Step(Struct, frozen=True, kw_only=True):
    """One play."""

    seat: int
    """Who played."""
    rank: Rank
    """The claim, or 0 if there was none."""
    cards: tuple[Card, ...]
    """What was played; ``FACE_DOWN`` for a card that the viewer never saw."""
    hand: tuple[Card, ...]
    """The viewer's hand as he chose."""
    headline: Phrase
    caption: Phrase
    """Where the match stood."""
    result: Phrase
    """What came of it."""
    verdict: Phrase
    notes: tuple[Phrase, ...] = ()
    odds: Odds | None = None
    called: bool = False
    grade: Grade | None = None
    """Of the viewer's decision, if he made one that can be graded."""
    weight: float = 1.0
    """How much that grade counts in the score."""
    risk: Odds | None = None
    """Of the viewer's own play, the chance of being called. It is shown in place of ``odds``."""

    @property
    def lie(self) -> bool:
        """Whether the viewer saw a card that was not the claim."""
        return any(RANK_OF.get(card, self.rank) != self.rank for card in self.cards)


class Source(Struct, frozen=True):
    """All that a game's review is built from."""

    seat: int
    events: Sequence[Event]
    """Those that ``seat`` heard."""
    reasons: Mapping[int, Sequence[object]] = {}
    """By a bot's seat, each thing that its ``explain`` said, in order. Often empty."""


class Review(Struct, frozen=True):
    seat: int
    players: tuple[Player, ...]
    steps: tuple[Step, ...]
    grades: Mapping[Grade, int]
    score: float | None
    """The share of graded decisions that were sound, by weight, a close one counting half."""
    verdict: Phrase
    notes: tuple[Phrase, ...]
