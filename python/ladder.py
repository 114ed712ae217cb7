"""The Ladder node: the rungs for the map, and what is said after each."""

from typing import Any

from goblin_bluff.ladder import campaign, climb
from godot import Node, exposed


@exposed
class Ladder(Node):
    def rungs(self) -> list[dict[str, Any]]:
        return climb().rungs()

    def aftermath(self, rung: str, won: bool) -> dict[str, Any]:
        return climb().aftermath(rung, won=won)

    def start_over(self) -> None:
        climb().start_over()

    def complete(self) -> bool:
        return climb().complete

    def ending(self) -> str:
        return campaign().ending

    def _ready(self) -> None:
        # From here on it hears of a win even if the match cannot be saved.
        climb()
