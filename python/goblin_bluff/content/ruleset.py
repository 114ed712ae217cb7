"""A ruleset: the numbers of a duel."""

from typing import Annotated, ClassVar

from msgspec import Meta

from goblin_bluff.content.entry import Entry
from goblin_bluff.duel.terms import DeckSize, Share, check_deal

Seconds = Annotated[float, Meta(ge=0, le=10)]


class Ruleset(Entry, frozen=True, kw_only=True):
    KIND: ClassVar[str] = "ruleset"
    FOLDER: ClassVar[str] = "rulesets"
    deck: DeckSize
    """Cards, four to a rank; a short deck leaves out the lowest ranks."""
    hand: Annotated[int, Meta(ge=1, le=25)]
    hp: Annotated[int, Meta(ge=1, le=99)]
    damage: Annotated[int, Meta(ge=1, le=99)] = 1
    own_claim_one_in: Annotated[int, Meta(ge=1, le=1000)] = 4
    own_claim_rate: Share | None = None
    """The share of claims that copy a card in hand, in place of ``own_claim_one_in``."""
    sack: Annotated[int, Meta(ge=0, le=999)] = 0
    """The total at which a sack of believed lies spills. At 0 there are no sacks."""
    spill_damage: Annotated[int, Meta(ge=1, le=99)] = 1
    think_seconds: Seconds = 0.9
    reveal_seconds: Seconds = 1.4

    def __post_init__(self) -> None:
        try:
            check_deal(self.deck, self.hand)
        except ValueError as error:
            raise ValueError(f"hand: {error}") from None
