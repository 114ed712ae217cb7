"""Which card to play: the truth, a lie, or the Reset Card."""

from collections.abc import Mapping, Sequence
from math import tanh
from random import Random
from typing import Final

from goblin_bluff.ai.duel.evaluator import Evaluator, Option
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
MIXING: Final = 0.1
"""A smuggler whose lie is better than the truth by so many HP tells it seven times in eight."""
FOLLY: Final = 0.8
"""No whim or carelessness makes a King play a card that is so many HP worse than another."""
RESET_KEPT: Final = 0.2
"""What the Reset Card is worth in hand, in HP, where there are sacks."""


def choose_card(personality: Personality, reader: Reader, luck: Random) -> Card:
    """The card that a King of that personality plays, where there are no sacks."""
    sight, bluffing = reader.sight, personality.bluffing
    truths = [card for card in sight.hand if RANK_OF.get(card) == sight.claim]
    lies = [card for card in sight.hand if card != RESET and card not in truths]
    if RESET in sight.hand:
        cornered = not truths and reader.call_chances()[sight.claim] > CORNERED
        if _resets(personality, luck, cornered=cornered):
            return RESET
    bluffs = luck.random() < bluffing.rate + bluffing.streaks * heat(sight)
    if truths and not (bluffs and lies):
        return truths[0]
    if luck.random() < bluffing.care:
        return _least_missed(lies, reader.call_chances())
    return luck.choice(lies)


def choose_to_smuggle(personality: Personality, evaluator: Evaluator, luck: Random) -> Card:
    """The same where there are sacks."""
    sight, bluffing = evaluator.reader.sight, personality.bluffing
    options, heart = evaluator.options(), evaluator.heart()

    def worth(option: Option) -> float:
        return option.worth / heart

    if RESET in sight.hand:
        cornered = evaluator.after_reset() / heart > max(map(worth, options)) + RESET_KEPT
        if _resets(personality, luck, cornered=cornered):
            return RESET
    lies = [option for option in options if option.lie]
    truth = max((option for option in options if not option.lie), key=worth, default=None)
    if not lies:
        return max(options, key=worth).card
    lie = max(lies, key=worth)
    if luck.random() >= bluffing.care:
        lie = luck.choice([other for other in lies if worth(other) > worth(lie) - FOLLY])
    if truth is None:
        return lie.card
    tempted = worth(lie) - worth(truth) + bluffing.greed + bluffing.streaks * heat(sight)
    whim = bluffing.rate if worth(lie) > worth(truth) - FOLLY else 0
    chance = whim + (1 - whim) * (1 + tanh(tempted / MIXING)) / 2
    return lie.card if luck.random() < chance else truth.card


def _resets(personality: Personality, luck: Random, *, cornered: bool) -> bool:
    match personality.reset:
        case "at-once":
            return True
        case "on-a-whim":
            return luck.random() < WHIM
        case "when-cornered":
            return cornered


def _least_missed(cards: Sequence[Card], call_chances: Mapping[Rank, float]) -> Card:
    """A card in hand turns a later lie into a truth, which matters if that claim is called."""
    ranks = [RANK_OF[card] for card in cards]
    usual = sum(call_chances.values()) / len(call_chances)

    def worth(card: Card) -> float:
        rank = RANK_OF[card]
        return (call_chances[rank] + usual) * SPARE ** (ranks.count(rank) - 1)

    return min(cards, key=worth)
