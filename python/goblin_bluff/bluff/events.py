"""What the seats at a table of Bluff are told. An optional ``cards`` reaches its owner alone."""

from typing import ClassVar

from goblin_bluff.bluff.ranks import RankRuleName
from goblin_bluff.cards import Card, Rank
from goblin_bluff.game import Event, Pace


class BluffStarted(Event, frozen=True):
    """``aside`` cards stay out of the game unseen. ``stacked`` warns of a rigged deal.

    ``rank`` is due first if the ranks cycle. The last three fields are the house rules.
    """

    SECONDS: ClassVar[float] = 1.4
    TELLING: ClassVar[str] = "Bluff for {seats}, with {aside} cards set aside; {starter} starts."
    starter: int
    seats: int
    rank: Rank
    aside: int
    stacked: bool
    ranks: RankRuleName = "cycle"
    quickest_call: bool = False
    play_on: bool = False


class HandDealt(Event, frozen=True):
    SECONDS: ClassVar[float] = 0.4
    TELLING: ClassVar[str] = "{seat} is dealt {cards}."
    seat: int
    count: int
    cards: tuple[Card, ...] | None = None


class CardsPlayed(Event, frozen=True):
    """``count`` cards went face down as ``rank``. ``seat`` has ``left``; ``pile`` includes them."""

    SECONDS: ClassVar[float] = 0.8
    TELLING: ClassVar[str] = "{seat} plays {cards} as {count} x {rank} and has {left} left."
    seat: int
    rank: Rank
    count: int
    left: int
    pile: int
    cards: tuple[Card, ...] | None = None


class ClaimPassed(Event, frozen=True):
    """Nobody called ``seat``, whose cards stay on the pile."""

    SECONDS: ClassVar[float] = 0.35
    TELLING: ClassVar[str] = ""
    seat: int


class ClaimCalled(Event, frozen=True):
    """``callers`` are clockwise from ``seat``, or by speed; the first, ``caller``, counts."""

    SECONDS: ClassVar[float] = 1.1
    TELLING: ClassVar[str] = "Bluff! Called by {callers}."
    seat: int
    caller: int
    callers: tuple[int, ...]
    millis: tuple[int, ...] = ()
    """Each caller's time, where the quickest call counts; 0 for a call that had none."""


class CardsRevealed(Event, frozen=True):
    """``seat`` had claimed ``rank`` and played ``cards``; ``loser`` is about to take the pile."""

    TELLING: ClassVar[str] = "The cards are {cards}: {loser} loses the call."
    seat: int
    rank: Rank
    cards: tuple[Card, ...]
    lie: bool
    caller: int
    loser: int
    true_cards: tuple[Card, ...] = ()
    """Those of ``cards`` that are of the rank."""

    def seconds(self, pace: Pace) -> float:
        return pace.flip_and_reveal


class PileTaken(Event, frozen=True):
    """``seat`` took ``count`` cards, and now ``holds`` that many."""

    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = "{seat} takes the pile of {count} and holds {holds}."
    seat: int
    count: int
    holds: int
    cards: tuple[Card, ...] | None = None


class TurnPassed(Event, frozen=True):
    """``seat`` adds nothing to the round."""

    SECONDS: ClassVar[float] = 0.45
    TELLING: ClassVar[str] = "{seat} passes."
    seat: int


class PileCleared(Event, frozen=True):
    """All the others passed on the play of ``seat``, so ``count`` cards leave the game unseen."""

    SECONDS: ClassVar[float] = 0.9
    TELLING: ClassVar[str] = "Nobody follows {seat}: the pile of {count} leaves the game."
    seat: int
    count: int


class WentOut(Event, frozen=True):
    """``seat`` has finished in ``place``, counted from 1, and the others play on."""

    SECONDS: ClassVar[float] = 1.5
    TELLING: ClassVar[str] = "{seat} is out, in place {place}."
    seat: int
    place: int
