"""All that a game of Bluff needs to know of its table's rules."""

from msgspec import Struct

from goblin_bluff.bluff.order import in_order
from goblin_bluff.bluff.ranks import RankRule
from goblin_bluff.cards import Card, Rank, deck_of
from goblin_bluff.game.chance import Chance


class ResolvedRules(Struct, frozen=True, kw_only=True):
    """``BluffRules`` once it has been checked, with its names looked up and any stack applied."""

    seats: int
    starter: int | None
    dealt: int
    stacked: tuple[tuple[Card, ...], ...] | None
    ranks: RankRule
    first_rank: Rank
    quickest_call: bool
    play_on: bool
    show_lies: bool
    max_plays: int

    def deal(self, chance: Chance, starter: int) -> list[tuple[Card, ...]]:
        """One card at a time from the starter round, so any odd cards move with a rematch."""
        if self.stacked is not None:
            return [in_order(hand) for hand in self.stacked]
        deck = deck_of()
        chance.shuffle(deck)
        firsts = ((seat - starter) % self.seats for seat in range(self.seats))
        return [in_order(deck[first : self.dealt : self.seats]) for first in firsts]
