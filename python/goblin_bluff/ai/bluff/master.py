"""The level that weighs every card and searches for its way out."""

from dataclasses import dataclass
from random import Random
from typing import Final

from goblin_bluff.ai.bluff.cycle_plan import CyclePlan
from goblin_bluff.ai.bluff.free_plan import FreePlan
from goblin_bluff.ai.bluff.insight import PROBABLY_TRUE, Insight
from goblin_bluff.ai.bluff.player import RARE_WHIM, BluffBot, Intent
from goblin_bluff.ai.bluff.temperament import EVEN, Temperament
from goblin_bluff.bluff import events
from goblin_bluff.game import Event

CHEAP_PILE: Final = 4
MARGIN: Final = 0.15
"""The share by which a call must raise the chance of winning. Less makes for endless games."""
FREE_RIDE: Final = 0.2
"""The chance that any one other seat calls a lie, and spares this one the risk."""


@dataclass(frozen=True)
class Call:
    """The chance of a lie, and the share by which a call changes the caller's chance of winning."""

    lie: float
    if_right: float
    if_wrong: float

    @property
    def gain(self) -> float:
        return self.lie * self.if_right + (1 - self.lie) * self.if_wrong


class Master(BluffBot):
    """Plays the first step of its best way out, and calls when that betters its own chances."""

    def __init__(self, seat: int, seed: int, temperament: Temperament = EVEN) -> None:
        super().__init__(seat, seed, temperament)
        self.insight = Insight(self.sight)

    def observe(self, event: Event) -> None:
        super().observe(event)
        self.insight.observe(event)

    def weigh_call(self) -> Call:
        """What a call of the latest play stands to win and lose."""
        passing, right, wrong = self._plan().chances()
        alone = (1 - FREE_RIDE) ** (len(self.sight.rivals) - 1)
        return Call(self.insight.suspicion, alone * (right / passing - 1), wrong / passing - 1)

    def choose_play(self, luck: Random) -> Intent:
        return self._plan().play()

    def calls(self, play: events.CardsPlayed, luck: Random) -> bool:
        if not play.left or luck.random() < RARE_WHIM:
            return True
        if self.insight.suspicion < PROBABLY_TRUE and play.pile > CHEAP_PILE:
            return False
        return self.weigh_call().gain > MARGIN

    def _plan(self) -> CyclePlan | FreePlan:
        return (CyclePlan if self.sight.rule.foreseeable else FreePlan)(self.insight)
