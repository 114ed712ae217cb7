"""What beliefs about the cards mean for the race: who may go out, and which lies may be called."""

from functools import cache
from typing import Final

import numpy as np
from numpy.typing import NDArray

from goblin_bluff.ai.bluff.beliefs import Floats
from goblin_bluff.ai.bluff.search import HORIZON, TURNS
from goblin_bluff.bluff.order import ranks_coming
from goblin_bluff.cards import PER_RANK, RANKS, Rank

SPREAD: Final = 0.7
"""How unsure, in cards, the moment is when a rival's hand runs out."""
STUMBLE: Final = 0.2
"""The chance that a rival's forced lie is caught."""
HAZARD: Final = 0.04
"""The chance each round that a rival goes out in some way that was not foreseen."""
FORESIGHT: Final = 0.8


@cache
def schedule(due: Rank, seats: int) -> NDArray[np.intp]:
    """Each seat's coming ranks, counted from 0, starting with the seat that is to play ``due``."""
    waits = range(seats)
    return np.array([[rank - RANKS.start for rank in ranks_coming(due, w, seats)] for w in waits])


def lasting(hands: Floats) -> Floats:
    """The chance that each hand has not gone out after 0, 1, 2... of its own turns.

    ``hands[rival, turn, suit]`` is the chance of holding that copy of the turn's rank. A rival
    is taken to play what is due, or else one card that is not.
    """
    held, lacks = hands.sum(axis=2), (1 - hands).prod(axis=2)
    surplus = (held + lacks).cumsum(axis=1) - held.sum(axis=1, keepdims=True) + 0.5
    emptied = 1 / (1 + np.exp(-surplus / SPREAD))
    empties = np.diff(emptied, axis=1, prepend=0)
    out = FORESIGHT * (empties * (1 - lacks) * (1 - STUMBLE * lacks).cumprod(axis=1)).cumsum(axis=1)
    still_in = np.ones((len(hands), HORIZON + 1))
    still_in[:, 1 : TURNS + 1] -= out
    still_in[:, TURNS + 1 :] -= out[:, -1:]
    return still_in * (1 - HAZARD) ** np.arange(HORIZON + 1)


def exposure(known: Floats) -> Floats:
    """The chance that somebody can disprove a claim, by rank and by cards claimed less one.

    ``known[rival, rank, suit]`` is the chance that a rival is sure the claimant lacks that card.
    """
    exactly = np.zeros((PER_RANK + 1, *known.shape[:2]))
    exactly[0] = 1
    for suit in range(PER_RANK):
        one_more = exactly * known[:, :, suit]
        exactly -= one_more
        exactly[1:] += one_more[:-1]
    too_few: Floats = exactly.cumsum(axis=0)[PER_RANK - 1 :: -1].prod(axis=1)
    return 1 - too_few.T
