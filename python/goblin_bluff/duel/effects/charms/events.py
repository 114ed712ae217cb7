"""What the seats are told of charms, tricks and laws."""

from typing import ClassVar

from goblin_bluff.cards import Card, Rank
from goblin_bluff.duel.effects.charms.held import Held, Kind, Label
from goblin_bluff.duel.effects.sack import Goods
from goblin_bluff.game import Event, Pace


class CharmsShown(Event, frozen=True):
    """All that ``seat`` holds, for scenes and for bots. A ``slot`` is a place in these."""

    SECONDS: ClassVar[float] = 0.4
    TELLING: ClassVar[str] = ""
    seat: int
    labels: tuple[Label, ...]
    held: tuple[Held, ...]


class CharmFired(Event, frozen=True):
    """Rule ``index`` of a charm or a law has fired, or a trick is used up.

    It has put ``gain`` into its owner's sack and earned him ``coins``; whatever else it does
    follows as events. ``asides`` reach the owner alone. One that fires on a hidden card is itself
    an aside.
    """

    TELLING: ClassVar[str] = "{seat}'s {kind} {id} fires."
    seat: int
    slot: int
    kind: Kind
    id: str
    index: int
    gain: int = 0
    coins: int = 0
    asides: tuple[object, ...] = ()

    def seconds(self, pace: Pace) -> float:
        return 1.0 if self.kind == "trick" else 0.6


class SuitSeen(Event, frozen=True):
    """An aside: the suit of the card on the table, as the letter of its code."""

    suit: str


class CardSeen(Event, frozen=True):
    """An aside: the card on the table."""

    card: Card


class SackSeen(Event, frozen=True):
    """An aside: what the rival's sack holds."""

    TELLING: ClassVar[str] = "The other sack is seen to hold {total}."
    total: int
    goods: tuple[Goods, ...]


class SackStolen(Event, frozen=True):
    """``seat`` has tipped the other sack's ``goods`` into his own."""

    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = "{seat} steals a sack that holds {total}."
    seat: int
    total: int
    goods: tuple[Goods, ...]


class SackEmptied(Event, frozen=True):
    """``seat`` has lost whatever his sack held, unseen."""

    SECONDS: ClassVar[float] = 0.7
    TELLING: ClassVar[str] = "{seat}'s sack is emptied."
    seat: int


class CharmSealed(Event, frozen=True):
    """It does nothing for the rest of the duel."""

    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = "{seat}'s {id} is sealed."
    seat: int
    slot: int
    id: str


class StakesRaised(Event, frozen=True):
    """A call on this play deals ``stakes`` times its damage."""

    SECONDS: ClassVar[float] = 0.4
    TELLING: ClassVar[str] = "The stakes are multiplied by {stakes}."
    stakes: int


class AnswerForced(Event, frozen=True):
    """``seat`` will not be asked about this claim."""

    SECONDS: ClassVar[float] = 0.4
    TELLING: ClassVar[str] = "{seat} must {answer}."
    seat: int
    answer: str


class SecondClaimOffered(Event, frozen=True):
    TELLING: ClassVar[str] = "{seat} may claim {rank} instead."
    seat: int
    rank: Rank


class ClaimChanged(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.4
    TELLING: ClassVar[str] = "{seat} will claim {rank} instead."
    seat: int
    rank: Rank


class CardsSwapped(Event, frozen=True):
    """``count`` cards went to the discard unseen; as many are drawn next."""

    SECONDS: ClassVar[float] = 0.5
    TELLING: ClassVar[str] = "{seat} throws away {cards}."
    seat: int
    count: int
    discard: int
    cards: tuple[Card, ...] | None = None


class FaceUpChanged(Event, frozen=True):
    """These are now the cards of ``seat`` that lie face up in his hand."""

    SECONDS: ClassVar[float] = 0.3
    TELLING: ClassVar[str] = "{seat} has {cards} face up."
    seat: int
    cards: tuple[Card, ...]


class FaceUpPlaced(Event, frozen=True):
    """The card on the table is one that had lain face up, so the judge knows it."""

    SECONDS: ClassVar[float] = 0.4
    TELLING: ClassVar[str] = ""
    seat: int
    card: Card


class ChallengeThrown(Event, frozen=True):
    """A charm or a law of ``seat`` starts a side match."""

    SECONDS: ClassVar[float] = 1.4
    TELLING: ClassVar[str] = "{seat} throws down a challenge."
    seat: int
