"""Reaction Test: times scatter as a person's do, with a long slow tail."""

from typing import Final

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.side_matches.reaction_test import STRIKE, SignalSet

SPREAD: Final = 0.16


class Player(SideBot):
    _wait = 0

    def observe(self, event: Event) -> None:
        if isinstance(event, SignalSet):
            self._wait = event.wait

    def decide(self, decision: Decision) -> Move:
        luck = self.luck(decision)
        if luck.random() < self.temperament.jumpiness:
            return decision.answer(STRIKE, millis=luck.randrange(self._wait // 2, self._wait))
        reaction = self.temperament.reaction * luck.lognormvariate(0, SPREAD)
        return decision.answer(STRIKE, millis=self._wait + round(reaction))
