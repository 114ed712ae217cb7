"""Grudge: two calls in a row start a side match."""

from typing import Final

from goblin_bluff.duel.effect import Effect
from goblin_bluff.duel.events import GrudgeFlared
from goblin_bluff.duel.play import Play

GRUDGE_CALLS: Final = 2


class Grudge(Effect):
    NAME = "grudge"
    SIDE_MATCH_REASON = "A Grudge: two calls in a row."
    _calls = 0

    def on_end_of_play(self, play: Play) -> None:
        self._calls = self._calls + 1 if play.called else 0
        if self._calls == GRUDGE_CALLS:
            self._calls = 0
            self.board.call_side_match(self, GrudgeFlared())

    def on_reset(self) -> None:
        self._calls = 0
