"""Rock Paper Scissors: a sharp King answers your favourite; a dull one has a habit himself."""

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.side_matches.rock_paper_scissors import BEATEN_BY, HandsThrown


class Player(SideBot):
    _own = "rock"
    _rivals: tuple[str, ...] = ()

    def observe(self, event: Event) -> None:
        if isinstance(event, HandsThrown):
            self._own = event.throws[self.seat]
            self._rivals += (event.throws[1 - self.seat],)

    def decide(self, decision: Decision) -> Move:
        luck = self.luck(decision)
        if luck.random() > self.temperament.wits:
            restless = self.temperament.daring > 0
            return decision.answer(BEATEN_BY[self._own] if restless else self._own)
        # Three imagined throws keep him from being led by the nose.
        return decision.answer(BEATEN_BY[luck.choice((*self._rivals, *BEATEN_BY))])
