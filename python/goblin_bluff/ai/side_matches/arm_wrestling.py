"""Arm Wrestling: a daring King spends early; a sharp one pays no more than a push can cost."""

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.side_matches.arm_wrestling import PUSHES, STRENGTH, ArmsPushed
from goblin_bluff.side_matches.base import SideMatchTied


class Player(SideBot):
    _pushes_left = PUSHES
    _rival_has = STRENGTH

    def observe(self, event: Event) -> None:
        if isinstance(event, ArmsPushed):
            self._pushes_left -= 1
            self._rival_has = event.strength[1 - self.seat]
        elif isinstance(event, SideMatchTied):
            self._pushes_left, self._rival_has = PUSHES, STRENGTH

    def decide(self, decision: Decision) -> Move:
        luck, left = self.luck(decision), int(decision.options[-1])
        if self._pushes_left == 1:
            return decision.answer(str(left))
        spend = round(luck.gauss(left / self._pushes_left + 1.2 * self.temperament.daring, 1.6))
        if luck.random() < self.temperament.wits:
            spend = min(spend, self._rival_has + 1)
        return decision.answer(str(max(0, min(spend, left))))
