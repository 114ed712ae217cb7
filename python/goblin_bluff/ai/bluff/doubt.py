"""How likely a claim is to be a lie, by the odds of the deal alone."""

from math import comb
from typing import Final

from goblin_bluff.ai.bluff.sight import Sight
from goblin_bluff.cards import PER_RANK, RANK_OF

PADDING: Final = 0.1
"""The chance that a player is taken to add each false card that he need not."""
FOLLOWING: Final = 0.4
"""The chance that a player who could pass is taken to lie instead."""
LACKING: Final = 0.45
"""About how often a hand has none of a given rank."""


def readiness_to_lie(sight: Sight) -> float:
    """The chance that the latest player lied, if he had none of the rank that he claimed."""
    if sight.could_have_passed:
        return FOLLOWING
    return max(LACKING ** (sight.choices - 1), PADDING / 2)


def doubt(sight: Sight, copies: int) -> float:
    """The chance that the latest play is a lie, if its player could hold at most ``copies``."""
    play = sight.latest
    hand = play.left + play.count
    others = len(RANK_OF) - sight.counts[sight.seat] - copies
    ways = [
        comb(copies, held) * comb(others, hand - held) for held in range(min(hand, PER_RANK) + 1)
    ]
    true = ways[play.count]
    false = ways[0] * readiness_to_lie(sight) * PADDING ** (play.count - 1)
    false += sum(ways[held] * PADDING ** (play.count - held) for held in range(1, play.count))
    return false / (false + true) if true else 1.0
