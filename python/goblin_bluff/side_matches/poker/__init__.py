"""Poker: five-card draw from its own deck, one exchange of up to three cards, a showdown."""

from typing import ClassVar, Final

from goblin_bluff.cards import Card, Rank, deck_of
from goblin_bluff.game import WATCHER, Event, Script
from goblin_bluff.side_matches.base import SideMatch, SideView, higher, lower
from goblin_bluff.side_matches.poker.ranking import HandName, kicker, worth

HAND: Final = 5
MOST_EXCHANGED: Final = 3

Hand = tuple[Card, ...]


class PokerDrawn(Event, frozen=True):
    """``seat`` took ``count`` cards, in the deal or in exchange. The rest reaches him alone."""

    SECONDS: ClassVar[float] = 1.3
    TELLING: ClassVar[str] = "{seat} takes {count} and holds {hand}."
    seat: int
    count: int
    exchange: bool
    hand: Hand | None = None
    """New cards take the places of those they replace."""
    worth: str | None = None


class PokerShown(Event, frozen=True):
    SECONDS: ClassVar[float] = 4.0
    TELLING: ClassVar[str] = ""
    hands: tuple[Hand, ...]
    worths: tuple[str, ...]
    winner: int | None
    names: tuple[HandName, ...] = ()
    kicker: Rank | None = None
    """The rank that decided between two hands of the same name."""


class PokerView(SideView, frozen=True):
    hand: Hand
    worth: str
    rival_hand: Hand | None
    """This and ``rival_worth`` are ``None`` until the showdown."""
    rival_worth: str | None
    names: tuple[HandName, ...] = ()
    """By seat; empty until the showdown."""


class Poker(SideMatch):
    NAME = "poker"
    TITLE = "Poker"
    RULE = "Five cards each. Exchange up to three, once. The better hand wins."

    def contest(self) -> Script[int | None]:
        deck = deck_of()
        self.chance.shuffle(deck)
        self._names: tuple[HandName, ...] = ()
        self._hands = [tuple(deck.pop() for _ in range(HAND)) for _ in (0, 1)]
        for seat in (0, 1):
            self._tell(seat, HAND, exchange=False)
        moves = yield from self.sealed("exchange", self._hands, least=0, most=MOST_EXCHANGED)
        for seat, move in enumerate(moves):
            hand = self._hands[seat]
            self._hands[seat] = tuple(deck.pop() if card in move.picks else card for card in hand)
            self._tell(seat, len(move.picks), exchange=True)
        worths = [worth(hand) for hand in self._hands]
        self._names = tuple(each.full_name for each in worths)
        kinds = tuple(each.name for each in worths)
        self.umpire.announce(
            PokerShown(tuple(self._hands), kinds, higher(worths), self._names, kicker(*worths))
        )
        return lower(worths)

    def view(self, seat: int) -> PokerView:
        """A watcher sits behind seat 0, and sees no hand until the showdown."""
        if seat == WATCHER and not self._names:
            return PokerView(self.NAME, (), "", None, None)
        near = max(seat, 0)
        hand = self._hands[near]
        rival = self._hands[1 - near] if self._names else None
        rival_worth = worth(rival).name if rival else None
        return PokerView(self.NAME, hand, worth(hand).name, rival, rival_worth, self._names)

    def _tell(self, seat: int, count: int, *, exchange: bool) -> None:
        hand = self._hands[seat]
        secret = PokerDrawn(seat, count, exchange, hand, worth(hand).name)
        self.umpire.confide(seat, secret, others=PokerDrawn(seat, count, exchange))
