"""Reaction Test: best of three; a false start loses the round.

Each machine shows the signal by itself, ``wait`` ms after it offers the decision, and reports when
its player struck. So the network's delay favours nobody.
"""

from math import inf
from typing import ClassVar, Final

from goblin_bluff.game import Event, Move, Script
from goblin_bluff.side_matches.base import Score, SideMatch, SideView, add_point, lower

MISS: Final = "miss"
STRIKE: Final = "strike"
ROUNDS: Final = 3
WAITS: Final = range(1200, 3800)
LIMIT_SECONDS: Final = 6.0


class SignalSet(Event, frozen=True):
    SECONDS: ClassVar[float] = 1.6
    TELLING: ClassVar[str] = ""
    round: int
    wait: int


class ReactionsTimed(Event, frozen=True):
    """``times`` are ms after the signal: negative for a false start, ``None`` for no strike."""

    SECONDS: ClassVar[float] = 2.2
    TELLING: ClassVar[str] = "They react in {times} ms: {score}."
    times: tuple[int | None, ...]
    winner: int | None
    score: Score


class ReactionTestView(SideView, frozen=True):
    score: Score
    round: int
    wait: int


def _slowness(time: int | None) -> tuple[bool, float]:
    """Orders results: any time beats none, and even none beats a false start."""
    if time is None:
        return False, inf
    return (True, inf) if time < 0 else (False, time)


class ReactionTest(SideMatch):
    NAME = "reaction_test"
    TITLE = "Reaction Test"
    RULE = "Strike when the signal shows, and not before. Best of three."
    TIMED = True

    def contest(self) -> Script[int | None]:
        self._score = (0, 0)
        self._round = 0
        while self._round < ROUNDS and max(self._score) <= ROUNDS // 2:
            self._round += 1
            self._wait = self.chance.choice(WAITS)
            self.umpire.announce(SignalSet(self._round, self._wait))
            moves = yield from self.sealed("react", [(MISS, STRIKE)] * 2, limit=LIMIT_SECONDS)
            times = tuple(map(self._time, moves))
            winner = lower([_slowness(time) for time in times])
            self._score = add_point(self._score, winner)
            self.umpire.announce(ReactionsTimed(times, winner, self._score))
        return lower(self._score)

    def view(self, seat: int) -> ReactionTestView:
        return ReactionTestView(self.NAME, self._score, self._round, self._wait)

    def _time(self, move: Move) -> int | None:
        struck = move.picks[0] == STRIKE and move.millis <= LIMIT_SECONDS * 1000
        return move.millis - self._wait if struck else None
