"""The numbers of one duel, as a record keeps them."""

from typing import Annotated, ClassVar, Final

from msgspec import Meta, Struct

from goblin_bluff.cards import RESET, Card, Rank, check_stacked, deck_of, top_ranks
from goblin_bluff.duel.effect import EffectSpec
from goblin_bluff.duel.effects import effect_named
from goblin_bluff.duel.play import Side
from goblin_bluff.game import Rules
from goblin_bluff.side_matches import DEFAULT, side_match

DeckSize = Annotated[int, Meta(ge=8, le=52, multiple_of=4)]
Positive = Annotated[int, Meta(ge=1)]
Share = Annotated[float, Meta(ge=0, le=1)]

MAX_PLAYS: Final = 500
_RATE_STEPS: Final = 10_000


def check_deal(deck: int, hand: int) -> None:
    """Raise ``ValueError`` unless two hands leave a card to draw."""
    if 2 * hand >= deck:
        raise ValueError(f"two hands of {hand} leave nothing to draw from a deck of {deck}")


class Stack(Struct, frozen=True, forbid_unknown_fields=True):
    """A rigged start, for lessons and tests. Both players are told that there is one."""

    hands: tuple[tuple[Card, ...], tuple[Card, ...]] = ((), ())
    """Cards that each seat is sure to be dealt; chance fills up the hand."""
    draws: tuple[Card, ...] = ()
    """The top of the deck, first draw first."""
    claims: tuple[Rank, ...] = ()
    """The first claims, in order."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.hands[0] + self.hands[1] + self.draws


class DuelTerms(Rules, frozen=True, kw_only=True):
    """The fields of ``DuelRules``. The defaults are Classic, in which every later rule is off."""

    GAME: ClassVar[str] = "duel"
    deck: DeckSize = 52
    hand: Positive = 5
    hp: Positive = 5
    damage: Positive = 1
    own_claim_one_in: Positive = 4
    """One claim in this many copies the rank of a card in the player's own hand."""
    side_matches: tuple[str, ...] = (DEFAULT,)
    """Those that chance picks from. With none, play is never interrupted."""
    grudge: bool = False
    """Short for the effect of that name."""
    max_plays: Positive = MAX_PLAYS
    stack: Stack | None = None
    own_claim_rate: Share | None = None
    """The share of claims that copy a card in hand, in place of ``own_claim_one_in``."""
    sides: tuple[Side, Side] | None = None
    """Each seat's own numbers, in place of ``hand``, ``hp`` and ``damage``."""
    effects: tuple[EffectSpec, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.seats != 2:
            raise ValueError("a duel has two seats")
        check_deal(self.deck, max(side.hand for side in self.both_sides))
        for name in self.side_matches:
            side_match(name)
        for spec in self.effects:
            effect_named(spec.name).settings_in(spec)
        if self.stack is not None:
            self._check_stack(self.stack)

    @property
    def ranks(self) -> range:
        return top_ranks(self.deck)

    @property
    def own_claims(self) -> tuple[int, int]:
        """How many claims, out of how many, copy a card in hand."""
        if self.own_claim_rate is None:
            return 1, self.own_claim_one_in
        return round(self.own_claim_rate * _RATE_STEPS), _RATE_STEPS

    @property
    def both_sides(self) -> tuple[Side, Side]:
        even = Side(self.hp, self.hp, self.hand, self.damage)
        return self.sides or (even, even)

    @property
    def effects_in_order(self) -> tuple[EffectSpec, ...]:
        """The order in which effects act at every point: as listed, then the Square and Grudge."""
        return *self.effects, EffectSpec("square"), *[EffectSpec("grudge")] * self.grudge

    def _check_stack(self, stack: Stack) -> None:
        check_stacked(stack.cards, [RESET, *deck_of(self.ranks)])
        for cards, side in zip(stack.hands, self.both_sides, strict=True):
            if len(cards) > side.hand:
                raise ValueError(f"a stacked hand holds more than {side.hand} cards")
        if len(stack.draws) > self.deck - sum(side.hand for side in self.both_sides):
            raise ValueError("more draws are stacked than the deal leaves cards")
        if strays := set(stack.claims) - set(self.ranks):
            raise ValueError(f"the scripted claim {min(strays)} is not a rank of this deck")
