"""The resolved rules of one game of Bluff."""

from typing import Annotated, ClassVar, Final

from msgspec import Meta, Struct

from goblin_bluff.bluff.game import Bluff
from goblin_bluff.cards import RANK_OF, RANKS, Card, Rank, check_stacked
from goblin_bluff.game import Game, Pace, Rules, Umpire

SEATS: Final = range(2, 7)
SET_ASIDE: Final = 16
MAX_PLAYS: Final = 300


class Stack(Struct, frozen=True, forbid_unknown_fields=True):
    """A rigged deal, for lessons and tests. Every player is told that there is one."""

    hands: tuple[tuple[Card, ...], ...]
    """Each seat's whole hand. All other cards are set aside."""
    rank: Rank = RANKS.start
    """The rank that is due first."""


class BluffRules(Rules, frozen=True, kw_only=True):
    """A table of Bluff."""

    GAME: ClassVar[str] = "bluff"
    seats: int = 4
    pace: Pace = Pace(think=0.5)
    set_aside: bool = False
    """Leave sixteen cards out unseen, so that two players do not know each other's hands."""
    max_plays: Annotated[int, Meta(ge=1)] = MAX_PLAYS
    stack: Stack | None = None

    def __post_init__(self) -> None:
        if self.seats not in SEATS:
            raise ValueError(f"Bluff seats {SEATS[0]} to {SEATS[-1]} players, not {self.seats}")
        super().__post_init__()
        if self.stack is not None:
            self._check_stack(self.stack)

    @property
    def dealt(self) -> int:
        """How many cards are in play."""
        if self.stack is not None:
            return sum(map(len, self.stack.hands))
        return len(RANK_OF) - SET_ASIDE * self.set_aside

    def create(self, umpire: Umpire) -> Game:
        return Bluff(umpire, self)

    def _check_stack(self, stack: Stack) -> None:
        if len(stack.hands) != self.seats or not all(stack.hands):
            raise ValueError(f"a stacked deal needs cards for each of the {self.seats} seats")
        check_stacked([card for hand in stack.hands for card in hand], RANK_OF)
        if stack.rank not in RANKS:
            raise ValueError(f"the first rank must be {RANKS[0]} to {RANKS[-1]}, not {stack.rank}")
