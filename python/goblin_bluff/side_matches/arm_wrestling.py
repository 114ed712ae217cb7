"""Arm Wrestling: ten strength each, spent in secret over three pushes."""

from typing import ClassVar, Final

from goblin_bluff.game import Decision, Event, Script
from goblin_bluff.side_matches.base import Score, SideMatch, SideView, add_point, higher, lower

STRENGTH: Final = 10
PUSHES: Final = 3


class ArmsPushed(Event, frozen=True):
    """``strength`` is what each has left."""

    SECONDS: ClassVar[float] = 3.4
    TELLING: ClassVar[str] = "They spend {spent}: {score}."
    spent: Score
    winner: int | None
    score: Score
    strength: Score


class ArmWrestlingView(SideView, frozen=True):
    score: Score
    strength: Score
    pushes_left: int


class ArmWrestling(SideMatch):
    NAME = "arm_wrestling"
    TITLE = "Arm Wrestling"
    RULE = "Spend 10 strength in secret over three pushes. The higher spend takes a push."

    def contest(self) -> Script[int | None]:
        self._score = (0, 0)
        self._strength = (STRENGTH, STRENGTH)
        self._pushes_left = PUSHES
        while self._pushes_left and max(self._score) <= PUSHES // 2:
            first, second = yield [self._ask(0), self._ask(1)]
            spent = int(first.picks[0]), int(second.picks[0])
            winner = higher(spent)
            self._score = add_point(self._score, winner)
            self._strength = self._strength[0] - spent[0], self._strength[1] - spent[1]
            self._pushes_left -= 1
            self.umpire.announce(ArmsPushed(spent, winner, self._score, self._strength))
        return lower(self._score)

    def view(self, seat: int) -> ArmWrestlingView:
        return ArmWrestlingView(self.NAME, self._score, self._strength, self._pushes_left)

    def _ask(self, seat: int) -> Decision:
        left = self._strength[seat]
        evenly = (str(left // self._pushes_left),)
        return self.umpire.ask(seat, "push", map(str, range(left + 1)), default=evenly)
