"""The resolved rules of one game of Bluff."""

from typing import Annotated, ClassVar, Final

from msgspec import Meta, Struct

from goblin_bluff.bluff.game import CHALLENGE, Bluff
from goblin_bluff.bluff.ranks import RANK_RULES, RankRuleName
from goblin_bluff.bluff.resolved import ResolvedRules
from goblin_bluff.cards import RANK_OF, RANKS, Card, Rank, check_stacked
from goblin_bluff.game import Game, Pace, Rules, Umpire

SEATS: Final = range(2, 7)
SET_ASIDE: Final = 16
MAX_PLAYS: Final = 300
FIRST_RANKS: Final = (RANKS[0], RANKS[-1])
PLAY_ON_SEATS: Final = 4
"""The fewest seats that leave a second place to play for."""


class Stack(Struct, frozen=True, forbid_unknown_fields=True):
    """A rigged deal, for lessons and tests. Every player is told that there is one."""

    hands: tuple[tuple[Card, ...], ...]
    """Each seat's whole hand. All other cards are set aside."""
    rank: Rank = RANKS.start
    """The rank that is due first."""


class BluffRules(Rules, frozen=True, kw_only=True):
    """A table of Bluff. The house rules come last, and are off unless they are named."""

    GAME: ClassVar[str] = "bluff"
    CALLS: ClassVar[tuple[str, ...]] = (CHALLENGE,)
    seats: int = 4
    pace: Pace = Pace(think=0.5)
    set_aside: bool = False
    """Leave sixteen cards out unseen, so that two players do not know each other's hands."""
    max_plays: Annotated[int, Meta(ge=1)] = MAX_PLAYS
    stack: Stack | None = None
    ranks: RankRuleName = "cycle"
    first_rank: Rank = RANKS.start
    """Two or Ace, if the ranks cycle. A stacked deal names its own."""
    quickest_call: bool = False
    play_on: bool = False
    """Go on for second place and so on, until two are left."""
    show_lies: bool = False
    """Once the game is over, show everyone the lies that got through."""

    def __post_init__(self) -> None:
        if self.seats not in SEATS:
            raise ValueError(f"Bluff seats {SEATS[0]} to {SEATS[-1]} players, not {self.seats}")
        super().__post_init__()
        if self.ranks not in RANK_RULES:
            raise ValueError(
                f"no rank rule is called {self.ranks!r:.40}; try {', '.join(RANK_RULES)}"
            )
        if self.first_rank not in FIRST_RANKS:
            raise ValueError(f"the first rank must be Two (2) or Ace (14), not {self.first_rank}")
        if self.play_on and self.seats < PLAY_ON_SEATS:
            raise ValueError(f"playing on needs {PLAY_ON_SEATS} seats or more, not {self.seats}")
        if self.stack is not None:
            self._check_stack(self.stack)

    @property
    def dealt(self) -> int:
        """How many cards are in play."""
        if self.stack is not None:
            return sum(map(len, self.stack.hands))
        return len(RANK_OF) - SET_ASIDE * self.set_aside

    def create(self, umpire: Umpire) -> Game:
        rules = ResolvedRules(
            seats=self.seats,
            starter=self.starter,
            dealt=self.dealt,
            stacked=self.stack.hands if self.stack else None,
            ranks=RANK_RULES[self.ranks],
            first_rank=self.stack.rank if self.stack else self.first_rank,
            quickest_call=self.quickest_call,
            play_on=self.play_on,
            show_lies=self.show_lies,
            max_plays=self.max_plays,
        )
        return Bluff(umpire, rules)

    def _check_stack(self, stack: Stack) -> None:
        if len(stack.hands) != self.seats or not all(stack.hands):
            raise ValueError(f"a stacked deal needs cards for each of the {self.seats} seats")
        check_stacked([card for hand in stack.hands for card in hand], RANK_OF)
        if stack.rank not in RANKS:
            raise ValueError(f"the first rank must be {RANKS[0]} to {RANKS[-1]}, not {stack.rank}")
