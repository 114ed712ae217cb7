"""What the seats of a duel are told. ``card`` and ``cards`` reach their owner alone."""

from typing import ClassVar, Final

from goblin_bluff.cards import Card, Rank
from goblin_bluff.game import Event, Pace

FLIP_SECONDS: Final = 0.6


class DuelStarted(Event, frozen=True):
    """The public rules. ``stacked`` warns of a rigged deck or scripted claims."""

    SECONDS: ClassVar[float] = 1.6
    starter: int
    deck: int
    hand: int
    hp: int
    damage: int
    own_claim_one_in: int
    stacked: bool


class HandDealt(Event, frozen=True):
    """``deck`` is the size of the deck once both hands are dealt and the Reset Card is in."""

    SECONDS: ClassVar[float] = 0.7
    seat: int
    count: int
    deck: int
    cards: tuple[Card, ...] | None = None


class DeckRefilled(Event, frozen=True):
    """The discard was shuffled to make a new deck; its cards no longer count as seen."""

    SECONDS: ClassVar[float] = 1.2
    deck: int


class CardDrawn(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.45
    seat: int
    deck: int
    card: Card | None = None


class ClaimSet(Event, frozen=True):
    """The rank that ``seat`` must claim."""

    SECONDS: ClassVar[float] = 0.4
    seat: int
    rank: Rank


class CardPlaced(Event, frozen=True):
    """A card went face down, claimed as ``rank``."""

    SECONDS: ClassVar[float] = 0.9
    seat: int
    rank: Rank
    card: Card | None = None


class ClaimBelieved(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.8
    seat: int


class ClaimCalled(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.2
    seat: int


class CardRevealed(Event, frozen=True):
    """``seat`` had claimed ``rank`` and played ``card``; ``loser`` is about to pay."""

    seat: int
    rank: Rank
    card: Card
    lie: bool
    loser: int

    def seconds(self, pace: Pace) -> float:
        return FLIP_SECONDS + pace.reveal


class KingHit(Event, frozen=True):
    """``hp`` is what ``seat`` has left."""

    SECONDS: ClassVar[float] = 1.1
    seat: int
    damage: int
    hp: int


class CardDiscarded(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.4
    discard: int


class ResetPlayed(Event, frozen=True):
    """The Reset Card left the match, and the discard was shuffled into the deck."""

    SECONDS: ClassVar[float] = 5.6
    seat: int
    deck: int


class SquareFormed(Event, frozen=True):
    """Each side's latest two cards were all of ``rank``."""

    SECONDS: ClassVar[float] = 2.2
    rank: Rank


class GrudgeFlared(Event, frozen=True):
    """Two calls came in a row, under the Grudge modifier."""

    SECONDS: ClassVar[float] = 1.6
