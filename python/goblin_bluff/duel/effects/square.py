"""The Matching Square: four real cards of one rank in a row start a side match."""

from typing import Final

from goblin_bluff.cards import RANK_OF
from goblin_bluff.duel.effect import Effect
from goblin_bluff.duel.events import SquareFormed
from goblin_bluff.duel.play import Play

SQUARE: Final = 4
"""Turns alternate, so these are each side's latest two."""


class Square(Effect):
    NAME = "square"
    SIDE_MATCH_REASON = "A Matching Square: one rank, four times running."
    _rank = 0
    _run = 0

    def on_end_of_play(self, play: Play) -> None:
        board, rank = self.board, RANK_OF[play.card]
        self._run = self._run + 1 if rank == self._rank else 1
        self._rank = rank
        if self._run < SQUARE or not board.both_alive:
            return
        self._run = 0
        if not board.has_side_matches or board.side_match_cause:
            board.umpire.note(SquareFormed(rank))
            return
        for past in board.history[-SQUARE:]:
            board.count_as_seen(past)
            if past.shown == "nothing":
                past.show("rank")
        board.call_side_match(self, SquareFormed(rank))

    def on_reset(self) -> None:
        self._run = 0
