"""A game of Bluff as one seat may know it."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.cards import Card, Rank
from goblin_bluff.game import View

CLAIMS_KEPT: Final = 3


class Claim(Struct, frozen=True, gc=False):
    """``count`` cards played as ``rank``. They were ``shown`` only if somebody called."""

    rank: Rank
    count: int
    shown: tuple[Card, ...] = ()
    lie: bool = False
    """Whether it was shown to be one."""


class Conduct(Struct, frozen=True, gc=False):
    """What the whole table has seen of one seat. Its size is bounded, however long the game."""

    plays: int = 0
    caught: int = 0
    calls: int = 0
    """Those that counted."""
    right_calls: int = 0
    claims: tuple[Claim, ...] = ()
    """The latest, newest first."""
    lies: tuple[Claim, ...] = ()
    """The latest that were caught, newest first."""

    def after_claim(self, claim: Claim) -> "Conduct":
        return replace(
            self,
            plays=self.plays + 1,
            caught=self.caught + claim.lie,
            claims=(claim, *self.claims)[:CLAIMS_KEPT],
            lies=(claim, *self.lies)[:CLAIMS_KEPT] if claim.lie else self.lies,
        )

    def after_call(self, *, right: bool) -> "Conduct":
        return replace(self, calls=self.calls + 1, right_calls=self.right_calls + right)


class BluffView(View, frozen=True):
    hand: tuple[Card, ...]
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    turn: int
    rank: Rank
    placed: int
    """How many cards ``turn`` has put down that may still be called; 0 before the play."""
    pile: int
    """Its size, with the placed cards."""
    aside: int
    coming: tuple[Rank, ...]
    """The ranks of this seat's next turns, starting with any that it is taking now."""
    claimed: tuple[int, ...]
    """The cards claimed of each rank since the pile was last taken, Twos first."""
    conduct: tuple[Conduct, ...]
    plays_left: int
    """Until the fewest cards wins."""
    over: bool
