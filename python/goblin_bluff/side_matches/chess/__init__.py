"""Chess: the same mate in one for both. The only or the quicker solver wins."""

from math import inf
from typing import ClassVar, Final

from goblin_bluff.game import Event, Script
from goblin_bluff.side_matches.base import SideMatch, SideView, higher, lower
from goblin_bluff.side_matches.chess.puzzles import puzzles

NO_MOVE: Final = "none"
LIMIT_SECONDS: Final = 20.0


class PuzzleSet(Event, frozen=True):
    """``board`` is the first field of a FEN, and White moves."""

    SECONDS: ClassVar[float] = 1.0
    TELLING: ClassVar[str] = "White to mate in one: {board}"
    board: str


class PuzzleAnswered(Event, frozen=True):
    SECONDS: ClassVar[float] = 5.0
    TELLING: ClassVar[str] = "They play {moves} in {millis} ms; the mate is {mate}."
    moves: tuple[str, ...]
    millis: tuple[int, ...]
    solved: tuple[bool, ...]
    mate: str
    winner: int | None


class ChessView(SideView, frozen=True):
    board: str
    mate: str | None
    """``None`` until both have moved."""


class Chess(SideMatch):
    NAME = "chess"
    TITLE = "Chess"
    RULE = "Be first to find White's mate in one. One try, 20 seconds."
    TIMED = True

    def contest(self) -> Script[int | None]:
        puzzle = self._puzzle = self.chance.choice(puzzles())
        self._answered = False
        self.umpire.announce(PuzzleSet(puzzle.board))
        options = [(NO_MOVE, *puzzle.moves)] * 2
        moves = yield from self.sealed("mate", options, limit=LIMIT_SECONDS)
        self._answered = True
        played = tuple(move.picks[0] for move in moves)
        millis = tuple(move.millis for move in moves)
        solved = tuple(
            move.picks[0] == puzzle.mate and move.millis <= LIMIT_SECONDS * 1000 for move in moves
        )
        times = [millis[seat] if solved[seat] else inf for seat in (0, 1)]
        self.umpire.announce(PuzzleAnswered(played, millis, solved, puzzle.mate, lower(times)))
        return higher(times)

    def view(self, seat: int) -> ChessView:
        mate = self._puzzle.mate if self._answered else None
        return ChessView(self.NAME, self._puzzle.board, mate)
