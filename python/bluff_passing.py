"""The node behind Bluff's "pass until my turn"."""

from typing import Any

from goblin_bluff.session.bluff_passing import Passing, may_pass_ahead
from goblin_bluff.session.current import session
from godot import Node, exposed


@exposed
class BluffPassing(Node):
    def _ready(self) -> None:
        self._passing = Passing(session().director)

    def switch(self, on: bool) -> None:
        self._passing.on = on

    def covers(self, decision: dict[str, Any], view: dict[str, Any]) -> bool:
        return may_pass_ahead(decision, view)

    def answers(self, decision: dict[str, Any], view: dict[str, Any]) -> bool:
        return self._passing.answers(decision, view)
