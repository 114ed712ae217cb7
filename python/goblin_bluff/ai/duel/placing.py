"""Which card to play: the truth, a lie, or the Reset Card."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

from goblin_bluff.ai.duel.reader import Reader
from goblin_bluff.ai.duel.risk import heat
from goblin_bluff.cards import RANK_OF, RESET, Card, Rank
from goblin_bluff.content import Personality

WHIM: Final = 0.3
"""The chance, each turn, that the Reset Card is played on a whim."""
CORNERED: Final = 0.25
"""A forced lie that is this likely to be called is worth the Reset Card."""
SPARE: Final = 0.1
"""The worth of a second copy of a rank, beside the first."""


def choose_card(personality: Personality, reader: Reader, luck: Random) -> Card:
    """The card that a King of that personality plays for the present claim."""
    sight, bluffing = reader.sight, personality.bluffing
    truths = [card for card in sight.hand if RANK_OF.get(card) == sight.claim]
    lies = [card for card in sight.hand if card != RESET and card not in truths]
    if RESET in sight.hand and _resets(personality, reader, luck, forced=not truths):
        return RESET
    bluffs = luck.random() < bluffing.rate + bluffing.streaks * heat(sight)
    if truths and not (bluffs and lies):
        return truths[0]
    if luck.random() < bluffing.care:
        return _least_missed(lies, reader.call_chances())
    return luck.choice(lies)


def _resets(personality: Personality, reader: Reader, luck: Random, *, forced: bool) -> bool:
    match personality.reset:
        case "at-once":
            return True
        case "on-a-whim":
            return luck.random() < WHIM
        case "when-cornered":
            return forced and reader.call_chances()[reader.sight.claim] > CORNERED


def _least_missed(cards: Sequence[Card], call_chances: Mapping[Rank, float]) -> Card:
    """A card in hand turns a later lie into a truth, which matters if that claim is called."""
    ranks = [RANK_OF[card] for card in cards]
    usual = sum(call_chances.values()) / len(call_chances)

    def worth(card: Card) -> float:
        rank = RANK_OF[card]
        return (call_chances[rank] + usual) * SPARE ** (ranks.count(rank) - 1)

    return min(cards, key=worth)
