"""A game of Bluff as one seat may know it."""

from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from goblin_bluff.bluff.ranks import RankRuleName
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


class Call(Struct, frozen=True, array_like=True, gc=False):
    """``caller`` had the cards ``shown``, and ``taker`` took the pile."""

    caller: int
    lie: bool
    taker: int
    shown: tuple[Card, ...]


class Logged(Struct, frozen=True, array_like=True, gc=False):
    """A play in the log. Every view holds the whole log, so its entries are plain arrays."""

    seat: int
    rank: Rank
    count: int
    pile: int = 0
    """The cards that left the table after it: taken after a call, or else cleared away."""
    call: Call | None = None


class Lie(Struct, frozen=True, gc=False):
    """A lie that nobody called. ``play`` is its place in the log, from 0."""

    play: int
    seat: int
    rank: Rank
    cards: tuple[Card, ...]
    true_cards: tuple[Card, ...]


class Award(Struct, frozen=True, gc=False):
    """``count`` is the cards at stake in ``play``, or for ``smoothest_liar`` the lies told."""

    kind: str
    """``boldest_lie``, ``smoothest_liar``, ``best_call`` or ``worst_call``."""
    seat: int
    count: int
    play: int | None = None


class Ending(Struct, frozen=True, gc=False):
    places: tuple[int, ...]
    """Each seat's, from 1. Ties share."""
    points: tuple[int, ...]
    """Each seat's: one for every player that it finished ahead of."""
    awards: tuple[Award, ...]
    lies: tuple[Lie, ...] | None = None
    """``None`` at a table that does not show them."""
    counts: tuple[int, ...] = ()
    """The cards that each seat was placed by."""


class BluffView(View, frozen=True):
    hand: tuple[Card, ...]
    """Empty for a watcher."""
    counts: tuple[int, ...]
    """How many cards each seat holds."""
    turn: int
    rank: Rank
    """That of the placed cards, or the one to play; 0 while ``turn`` has a choice of ``ranks``."""
    placed: int
    """How many cards ``turn`` has put down that may still be called; 0 before the play."""
    pile: int
    """Its size, with the placed cards."""
    aside: int
    """Cards that are out of the game unseen: set aside at the deal, or cleared since."""
    coming: tuple[Rank, ...]
    """If the ranks cycle, those of this seat's next turns, from any that it is taking now."""
    claimed: tuple[int, ...]
    """The cards claimed of each rank since the pile was last taken, Twos first."""
    conduct: tuple[Conduct, ...]
    plays_left: int
    """Until the fewest cards wins."""
    over: bool
    rank_rule: RankRuleName = "cycle"
    quickest_call: bool = False
    ranks: tuple[Rank, ...] = ()
    """What ``turn`` may claim; nothing once the cards are placed."""
    chosen: tuple[Card, ...] = ()
    """This seat's cards that wait for it to name their rank. They are still in ``hand``."""
    passed: tuple[int, ...] = ()
    """The seats that have passed their turn since the latest play."""
    out: tuple[int, ...] = ()
    """The seats that have gone out, first place first."""
    log: tuple[Logged, ...] = ()
    """Every play that has been called or let by, oldest first."""
    ending: Ending | None = None
