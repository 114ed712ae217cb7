"""Rock Paper Scissors: first to two sealed throws."""

from typing import ClassVar, Final

from goblin_bluff.game import Event, Script
from goblin_bluff.side_matches.base import Score, SideMatch, SideView, add_point, higher, lower

BEATEN_BY: Final = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
TO_WIN: Final = 2
MOST_THROWS: Final = 7


class HandsThrown(Event, frozen=True):
    SECONDS: ClassVar[float] = 3.4
    TELLING: ClassVar[str] = "They throw {throws}: {score}."
    throws: tuple[str, str]
    winner: int | None
    score: Score


class RockPaperScissorsView(SideView, frozen=True):
    score: Score
    thrown: int
    most_throws: int
    last: tuple[str, str] | None
    last_winner: int | None


class RockPaperScissors(SideMatch):
    NAME = "rock_paper_scissors"
    TITLE = "Rock Paper Scissors"
    RULE = "Rock blunts scissors, scissors cut paper, paper wraps rock. First to two wins."

    def contest(self) -> Script[int | None]:
        self._score = (0, 0)
        self._throws: list[HandsThrown] = []
        while max(self._score) < TO_WIN and len(self._throws) < MOST_THROWS:
            moves = yield from self.sealed("throw", [BEATEN_BY] * 2)
            first, second = throws = moves[0].picks[0], moves[1].picks[0]
            winner = higher((BEATEN_BY[second] == first, BEATEN_BY[first] == second))
            self._score = add_point(self._score, winner)
            self._throws.append(HandsThrown(throws, winner, self._score))
            self.umpire.announce(self._throws[-1])
        return lower(self._score)

    def view(self, seat: int) -> RockPaperScissorsView:
        last = self._throws[-1] if self._throws else None
        throws, winner = (last.throws, last.winner) if last else (None, None)
        thrown = len(self._throws)
        return RockPaperScissorsView(self.NAME, self._score, thrown, MOST_THROWS, throws, winner)
