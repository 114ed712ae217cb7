"""What any player of Bluff can see: no more than is on the table and in his own hand."""

from typing import Final

from goblin_bluff.bluff import events
from goblin_bluff.bluff.order import rank_after
from goblin_bluff.bluff.race import Race
from goblin_bluff.bluff.ranks import RANK_RULES
from goblin_bluff.cards import RANK_OF, RANKS, Card, Rank
from goblin_bluff.game import Event

LONG_GAME: Final = 90
"""After this many plays, players tire of calling on a hunch, and so the game ends."""


class Sight:
    """Follows one seat's events."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.hand: dict[Rank, list[Card]] = {rank: [] for rank in RANKS}
        self.counts: list[int] = []
        self.pile = 0
        self.plays = 0
        self.rule = RANK_RULES["cycle"]
        self.quickest_call = False
        self.race = Race(0, play_on=False)
        self.latest = events.CardsPlayed(seat, RANKS.start, 0, 0, 0)
        """The latest play. Before the first, an empty one that the first follows from."""
        self.choices = 1
        """How many ranks its player had to choose from."""

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """What the next play may claim."""
        return self.rule.allowed(self.latest.rank, self.pile)

    @property
    def may_pass(self) -> bool:
        return self.rule.may_pass(self.pile)

    @property
    def could_have_passed(self) -> bool:
        """Whether the latest play was made by choice."""
        return self.rule.may_pass(self.latest.pile - self.latest.count)

    @property
    def rivals(self) -> list[int]:
        """The other seats that are still in, clockwise."""
        return self.race.after(self.seat)

    @property
    def freshness(self) -> float:
        """What is left of the urge to call on a hunch: 1 until the game is a long one."""
        return (LONG_GAME / max(self.plays, LONG_GAME)) ** 3

    def cards(self, *, but: Rank = 0) -> list[Card]:
        """The cards in hand, lowest first, ``but`` for those of one rank."""
        return [card for rank, cards in self.hand.items() if rank != but for card in cards]

    def observe(self, event: Event) -> None:
        match event:
            case events.CardsPlayed():
                self.choices = len(self.ranks)
                self.latest = event
                self.plays += 1
                self.counts[event.seat] = event.left
                self.pile = event.pile
                for card in event.cards or ():
                    self.hand[RANK_OF[card]].remove(card)
            case events.PileTaken() | events.HandDealt():
                self.counts[event.seat] += event.count
                self.pile = 0
                for card in event.cards or ():
                    self.hand[RANK_OF[card]].append(card)
            case events.PileCleared():
                self.pile = 0
            case events.WentOut():
                self.race.go_out(event.seat)
            case events.BluffStarted():
                self.counts = [0] * event.seats
                self.rule, self.quickest_call = RANK_RULES[event.ranks], event.quickest_call
                self.race = Race(event.seats, play_on=event.play_on)
                before = (event.starter - 1) % event.seats
                self.latest = events.CardsPlayed(before, rank_after(event.rank, -1), 0, 0, 0)
