"""Dice Roll: a daring King throws away better dice."""

from typing import Final

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.side_matches.dice_roll import KEEP, REROLL, DiceRolled

AVERAGE: Final = 7


class Player(SideBot):
    _sum = 0

    def observe(self, event: Event) -> None:
        if isinstance(event, DiceRolled) and event.dice:
            self._sum = sum(event.dice)

    def decide(self, decision: Decision) -> Move:
        content_with = AVERAGE + 2 * self.temperament.daring
        return decision.answer(KEEP if self._sum >= content_with else REROLL)
