"""The rank rules: which ranks a player may claim, who may pass, and who leads after a call.

They keep no state, so the game and the computer players ask the very same objects.
"""

from abc import ABC, abstractmethod
from typing import Final, Literal

from goblin_bluff.bluff.order import rank_after
from goblin_bluff.cards import RANKS, Rank

RankRuleName = Literal["cycle", "near", "hold"]

ANY_RANK: Final = tuple(RANKS)


class RankRule(ABC):
    name: RankRuleName
    foreseeable = False
    """Whether the ranks of later turns are known in advance."""
    winner_leads = False
    """Whether whoever was right about a call goes next, and not the next seat clockwise."""

    @abstractmethod
    def allowed(self, last: Rank, pile: int) -> tuple[Rank, ...]:
        """What may be claimed after a claim of ``last``, with ``pile`` cards on the table."""

    def may_pass(self, pile: int) -> bool:
        """Whether a player may let the turn go by."""
        return False


class Cycle(RankRule):
    """The rank goes up by one with every play."""

    name = "cycle"
    foreseeable = True

    def allowed(self, last: Rank, pile: int) -> tuple[Rank, ...]:
        return (rank_after(last),)


class Near(RankRule):
    """The player names the last rank or a neighbour of it, and any rank on an empty pile."""

    name = "near"

    def allowed(self, last: Rank, pile: int) -> tuple[Rank, ...]:
        return (rank_after(last, -1), last, rank_after(last)) if pile else ANY_RANK


class Hold(RankRule):
    """The leader names a rank for the whole round, and the others add to it or pass."""

    name = "hold"
    winner_leads = True

    def allowed(self, last: Rank, pile: int) -> tuple[Rank, ...]:
        return (last,) if pile else ANY_RANK

    def may_pass(self, pile: int) -> bool:
        return pile > 0


RANK_RULES: Final[dict[RankRuleName, RankRule]] = {
    rule.name: rule for rule in (Cycle(), Near(), Hold())
}
