"""A duel as one seat may know it."""

from msgspec import Struct

from goblin_bluff.cards import Card, Rank
from goblin_bluff.game import View
from goblin_bluff.side_matches import SideView


class Known(Struct, frozen=True, gc=False):
    """The copies of a rank whose place a seat is sure of."""

    in_hand: int
    revealed: int
    played: int
    """Played by this seat since the last shuffle, and never shown."""

    @property
    def total(self) -> int:
        return self.in_hand + self.revealed + self.played


class DuelView(View, frozen=True):
    hand: tuple[Card, ...]
    rival_cards: int
    hp: tuple[int, int]
    max_hp: int
    deck: int
    discard: int
    turn: int
    claim: Rank | None
    placed: bool
    """Whether the claimed card lies face down in the centre."""
    known: Known | None
    """This seat's count of the claimed rank."""
    plays: int
    side_match: SideView | None
