"""What the seats of a duel are told. ``card`` and ``cards`` reach their owner alone."""

from typing import ClassVar

from goblin_bluff.cards import Card, Rank
from goblin_bluff.duel.play import Side
from goblin_bluff.game import Event, Pace


class DuelStarted(Event, frozen=True):
    """The public rules. ``stacked`` warns of a rigged deck or scripted claims.

    Where they are set, ``own_claim_rate`` takes the place of ``own_claim_one_in``, and ``sides``
    that of ``hand``, ``hp`` and ``damage``.
    """

    SECONDS: ClassVar[float] = 1.6
    TELLING: ClassVar[str] = "A duel to {hp} HP with {deck} cards; {starter} starts."
    starter: int
    deck: int
    hand: int
    hp: int
    damage: int
    own_claim_one_in: int
    stacked: bool
    own_claim_rate: float | None = None
    sides: tuple[Side, Side] | None = None


class HandDealt(Event, frozen=True):
    """``deck`` is the size of the deck once both hands are dealt and the Reset Card is in."""

    SECONDS: ClassVar[float] = 0.7
    TELLING: ClassVar[str] = "{seat} is dealt {cards}."
    seat: int
    count: int
    deck: int
    cards: tuple[Card, ...] | None = None


class DeckRefilled(Event, frozen=True):
    """The discard was shuffled to make a new deck; its cards no longer count as seen."""

    SECONDS: ClassVar[float] = 1.2
    TELLING: ClassVar[str] = "The discard is shuffled into a deck of {deck}."
    deck: int


class CardDrawn(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.2
    TELLING: ClassVar[str] = "{seat} draws {card}."
    seat: int
    deck: int
    card: Card | None = None


class ClaimSet(Event, frozen=True):
    """The rank that ``seat`` must claim."""

    SECONDS: ClassVar[float] = 0.15
    TELLING: ClassVar[str] = ""
    seat: int
    rank: Rank


class CardPlaced(Event, frozen=True):
    """A card went face down, claimed as ``rank``."""

    SECONDS: ClassVar[float] = 0.55
    TELLING: ClassVar[str] = "{seat} places {card} and claims {rank}."
    seat: int
    rank: Rank
    card: Card | None = None


class ClaimBelieved(Event, frozen=True):
    """``seat`` is the judge. ``asides`` are events that the player alone hears, in this beat."""

    SECONDS: ClassVar[float] = 0.5
    TELLING: ClassVar[str] = "{seat} believes."
    seat: int
    asides: tuple[object, ...] = ()


class ClaimCalled(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.2
    TELLING: ClassVar[str] = "{seat} calls."
    seat: int


class CardRevealed(Event, frozen=True):
    """``seat`` had claimed ``rank`` and played ``card``; ``loser`` is about to pay."""

    TELLING: ClassVar[str] = "It is {card}: {loser} pays."
    seat: int
    rank: Rank
    card: Card
    lie: bool
    loser: int

    def seconds(self, pace: Pace) -> float:
        return pace.flip_and_reveal


class KingHit(Event, frozen=True):
    """``hp`` is what ``seat`` has left."""

    SECONDS: ClassVar[float] = 1.1
    TELLING: ClassVar[str] = "{seat} loses {damage} HP and has {hp}."
    seat: int
    damage: int
    hp: int


class KingHealed(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.8
    TELLING: ClassVar[str] = "{seat} regains {amount} HP and has {hp}."
    seat: int
    amount: int
    hp: int


class CardDiscarded(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.15
    TELLING: ClassVar[str] = ""
    discard: int


class ResetPlayed(Event, frozen=True):
    """The Reset Card left the match, and the discard was shuffled into the deck."""

    SECONDS: ClassVar[float] = 5.6
    TELLING: ClassVar[str] = "{seat} plays the Reset Card."
    seat: int
    deck: int


class SquareFormed(Event, frozen=True):
    """Each side's latest two cards were all of ``rank``."""

    SECONDS: ClassVar[float] = 2.2
    TELLING: ClassVar[str] = "A Matching Square: {rank}, four times."
    rank: Rank


class GrudgeFlared(Event, frozen=True):
    """Two calls came in a row, under the Grudge modifier."""

    SECONDS: ClassVar[float] = 1.6
    TELLING: ClassVar[str] = "Two calls in a row: a grudge."
