"""Bluff's "pass until my turn". It answers through the director, so any link will do."""

from collections.abc import Mapping
from typing import Any

from goblin_bluff.bluff import CHALLENGE, PASS
from goblin_bluff.session.director import Director

Plain = Mapping[str, Any]


def may_pass_ahead(decision: Plain, view: Plain) -> bool:
    """Whether ``decision`` may go by unseen: not the player's own turn, nor anyone's last play."""
    return bool(decision["kind"] == CHALLENGE and view["counts"][view["turn"]])


class Passing:
    """Lets claims stand on the player's behalf, until a decision comes that needs the player."""

    def __init__(self, director: Director) -> None:
        self.on = False
        self._director = director

    def answers(self, decision: Plain, view: Plain) -> bool:
        """Pass on ``decision`` if that is wanted and safe, and say whether it was done."""
        self.on = self.on and may_pass_ahead(decision, view)
        if self.on:
            self._director.answer(decision["id"], [PASS])
        return self.on
