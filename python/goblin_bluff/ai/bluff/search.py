"""The search for a way out: how many cards to put down on each coming turn.

A play is safe if the hand has that many of the turn's rank, and the last play must be. Any
other cards can be shed on any turn, at that turn's risk. So a plan is a number a turn, and
dynamic programming over (turn, cards left) finds the best of them all.
"""

from dataclasses import dataclass
from typing import Final

import numpy as np

from goblin_bluff.ai.bluff.beliefs import Floats
from goblin_bluff.ai.bluff.reading import NEARLY_OUT
from goblin_bluff.bluff import MOST_PLAYED
from goblin_bluff.cards import RANK_OF, RANKS

TURNS: Final = len(RANKS)
HORIZON: Final = 2 * TURNS + 2
COUNTS: Final = np.arange(1, MOST_PLAYED + 1)
RECOVERY: Final = 0.6
"""What a hand that is not yet known is worth, as a share of a sure way out of the usual length."""
RECOVERY_BY_LYING: Final = 0.95
"""The share of that worth which is lost at a table where every lie is called."""
CARDS_SCALE: Final = 14.0
PILE_FADE: Final = 0.5
"""The share of today's pile that is still there a round later."""
PILE_A_SEAT: Final = 1.5

_LEFT: Final = np.arange(len(RANK_OF) + 1) - COUNTS[:, None]
"""Cards left, by cards played and cards held."""


@dataclass(frozen=True)
class Prospect:
    """One way that things may stand. Each array runs over this seat's coming turns."""

    hand: Floats
    """Cards held of each turn's rank."""
    pile: float
    """Its size at the first turn."""
    open_race: Floats
    """The chance that nobody else is out yet, up to the horizon."""


class Search:
    """Values several prospects at once, since arrays make that nearly as cheap as one."""

    def __init__(
        self, prospects: list[Prospect], risk: Floats, pressure: float, seats: int
    ) -> None:
        """``risk[turn, count - 1]`` is the chance of a call; ``pressure`` adds to it at the end."""
        hands = np.array([prospect.hand for prospect in prospects])
        race = np.array([prospect.open_race for prospect in prospects])
        self._sizes = hands.sum(axis=1).round().astype(int)
        left = _LEFT[:, : self._sizes.max() + 1]
        called = risk[:, :, None]
        called = np.where(left > NEARLY_OUT, called, 1 - (1 - called) * (1 - pressure) * (left > 0))
        caught = (hands[:, :, None] < COUNTS)[..., None] * called * (left >= 0)
        # The more a table calls, the likelier that the pile is bare and a caught lie costs a turn
        # and no more, and the less hope there is of lying one's way out of a strange hand.
        bare = risk[:, 0].mean()
        setback = (1 - RECOVERY_BY_LYING * bare) * _setbacks(prospects, race, left.shape[1], seats)
        kept = (1 - caught) * (left >= 0)
        worth, after = setback[:, TURNS].copy(), left.clip(0)
        self._options: list[Floats] = []
        for turn in reversed(range(TURNS)):
            worth[:, 0] = race[:, turn]
            if_caught = np.maximum(setback[:, turn], bare * worth)[:, None]
            self._options.insert(0, caught[:, turn] * if_caught + kept[:, turn] * worth[:, after])
            worth = self._options[0].max(axis=1)
        self.chances: list[float] = worth[range(len(prospects)), self._sizes].tolist()
        """Of winning, in each prospect."""

    def plan(self) -> list[int]:
        """The cards to put down on each turn, in the first prospect."""
        plan, held = [], int(self._sizes[0])
        for options in self._options:
            if held:
                plan.append(int(options[0, :held, held].argmax()) + 1)
                held -= plan[-1]
        return plan


def _setbacks(prospects: list[Prospect], race: Floats, sizes: int, seats: int) -> Floats:
    """The chance of winning after taking the pile, by prospect, turn and cards held before."""
    turns = np.arange(TURNS + 1)
    fade = PILE_FADE**turns
    piles = np.outer([p.pile for p in prospects], fade) + PILE_A_SEAT * seats * (1 - fade)
    cards = piles[:, :, None] + np.arange(sizes)
    done = turns[:, None] + 1 + TURNS * (1 - np.exp(-cards / CARDS_SCALE))
    horizon = np.arange(HORIZON)
    pairs = zip(done, RECOVERY * race, strict=True)
    return np.array([np.interp(when, horizon, chances) for when, chances in pairs])
