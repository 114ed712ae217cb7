"""Chess: a King finds the mate as often as his wits allow, in a person's time."""

from typing import Final

from goblin_bluff.ai.side_matches.base import SideBot
from goblin_bluff.game import Decision, Event, Move
from goblin_bluff.side_matches.chess import LIMIT_SECONDS, NO_MOVE, PuzzleSet
from goblin_bluff.side_matches.chess.puzzles import puzzles

USUAL_SECONDS: Final = 10.0
SPREAD: Final = 0.3


class Player(SideBot):
    _board = ""

    def observe(self, event: Event) -> None:
        if isinstance(event, PuzzleSet):
            self._board = event.board

    def decide(self, decision: Decision) -> Move:
        luck = self.luck(decision)
        seconds = (USUAL_SECONDS - 3 * self.temperament.daring) * luck.lognormvariate(0, SPREAD)
        if seconds > LIMIT_SECONDS:
            return decision.answer(NO_MOVE, millis=round(LIMIT_SECONDS * 1000))
        # The board is public, so looking up its mate stands in for working it out.
        puzzle = next(puzzle for puzzle in puzzles() if puzzle.board == self._board)
        found = luck.random() < self.temperament.wits
        move = puzzle.mate if found else luck.choice(puzzle.moves)
        return decision.answer(move, millis=round(seconds * 1000))
