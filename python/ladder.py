"""The Ladder node: the rungs for the map, their duels, and what is said after each."""

from typing import Any

from goblin_bluff.ladder import campaign, climb
from godot import Node, exposed


@exposed
class Ladder(Node):
    def rungs(self) -> list[dict[str, Any]]:
        return climb().rungs()

    def play(self, rung: str, timed_side_matches: bool) -> str:
        """Return "" if the duel begins, or else why not."""
        try:
            climb().play(rung, timed=timed_side_matches)
        except ValueError as error:
            return str(error)
        return ""

    def resume(self, rung: str) -> None:
        climb().resume(rung)

    def aftermath(self, rung: str, won: bool) -> dict[str, Any]:
        return climb().aftermath(rung, won=won)

    def complete(self) -> bool:
        return climb().complete

    def ending(self) -> str:
        return campaign().ending

    def _ready(self) -> None:
        # From here on it hears of a win even if the match cannot be saved.
        climb()
